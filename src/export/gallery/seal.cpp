#include "export/gallery/seal.hpp"

#include <QRegularExpression>

namespace skn {
namespace {

QByteArray sealOf(QByteArrayView page) {
    return "<!-- Written by SknKit: " + QCryptographicHash::hash(page, QCryptographicHash::Md5).toHex() +
           " -->\n";
}

bool isSealed(const QByteArray& file) {
    const qsizetype pageSize = file.size() - sealOf({}).size();
    return pageSize > 0 && file.endsWith(sealOf(file.first(pageSize)));
}

// Such a page is a fixed frame around the user's escaped text. So it is unchanged if each card has the old
// shape, and the frame without the text has the old digest.
bool isFirstReleasePage(const QByteArray& file) {
    static const QRegularExpression card(
        R"re(<article id="level-\d+">\n((<a href="[^"]*"><img src="[^"]*" width="\d+" height="\d+" loading="lazy" alt="[^"]*"></a>))?\n)re"
        R"re(<h2><a href="#level-\d+">\d+\.</a> [^<]*</h2>\n<p>[^<]*\d+ box(es)?</p>\n)re"
        R"re(<details><summary>Level text</summary><pre>[^<]*</pre><button>Copy</button></details>\n)re"
        R"re((<details><summary>Solution: [^<]*</summary>(?2)</details>\n)?</article>\n)re");
    static const QRegularExpression title(
        R"re(<title>([^<]*)</title>([\s\S]*)<h1>\1</h1><p>\d+ levels?( by [^<]*)?</p>)re");
    static const QRegularExpression credit(
        R"re(<p>Skin: [^<]*(<a href="[^"]*" rel="noopener">[^<]*</a>)?</p>)re");
    const QByteArray frame =
        QString::fromUtf8(file).remove(card).remove(credit).replace(title, R"(\2)").toUtf8();
    return QCryptographicHash::hash(frame, QCryptographicHash::Md5).toHex() ==
           "e1a30030d12cf493392e728c7fd76227";
}

} // namespace

QByteArray sealedPage(const QByteArray& page) {
    return page + sealOf(page);
}

Claim pageClaim(QStringList inputs, bool force) {
    const auto bearsOurMark = [](QByteArrayView bytes) {
        // Git may have changed the line ends.
        const QByteArray file = bytes.toByteArray().replace("\r\n", "\n");
        return isSealed(file) || isFirstReleasePage(file);
    };
    return {.kind = OutputKind::Page,
            .inputs = std::move(inputs),
            .force = force,
            .bearsOurMark = bearsOurMark,
            .isMarked = true};
}

} // namespace skn
