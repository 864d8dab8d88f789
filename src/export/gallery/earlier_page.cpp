#include "export/gallery/earlier_page.hpp"

#include "export/gallery/seal.hpp"
#include "export/marks.hpp"
#include "io/files.hpp"

#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>

namespace skn {
namespace {

QByteArray listedDigestOf(QByteArrayView bytes) {
    // Git may have changed the line ends.
    return QCryptographicHash::hash(bytes.toByteArray().replace("\r\n", "\n"), QCryptographicHash::Md5)
        .toHex();
}

} // namespace

QByteArray fileListOf(const FileSet& files, const QDir& folder) {
    QByteArray list;
    for (const FileContent& file : files)
        list += "<!-- SknKit file: " + listedDigestOf(file.bytes) + ' ' +
                folder.relativeFilePath(QFileInfo(file.path).absoluteFilePath()).toUtf8() + " -->\n";
    return list;
}

EarlierPage::EarlierPage(const QString& folder) : folder_(folder) {
    // Only names of the shapes that we write count, so that no page can point outside its folder.
    static const QRegularExpression listed(
        R"(<!-- SknKit file: (\w{32}) ((?:skins/\d+/)?[a-z-]+\.[a-z]+) -->)");
    static const QRegularExpression picture(R"re(<img src="(levels/\d+\.png|solutions/\d+\.gif)")re");
    const QString page = QString::fromUtf8(readFile(folder_.filePath("index.html")).value_or(QByteArray()));
    for (const QRegularExpressionMatch& match : listed.globalMatch(page))
        digestOfName_[match.captured(2)] = match.captured(1).toLatin1();
    for (const QRegularExpressionMatch& match : picture.globalMatch(page))
        pictures_ << match.captured(1);
}

Claim EarlierPage::claim(QStringList inputs, bool force) const {
    Claim claim = pageClaim(std::move(inputs), force);
    claim.bearsOurMark = [isOurPage = claim.bearsOurMark,
                          digests = digestOfName_.values()](QByteArrayView bytes) {
        return digests.contains(listedDigestOf(bytes)) || isOurPage(bytes);
    };
    // The ledger still knows the files if the page is lost.
    claim.isMarked = false;
    return claim;
}

void EarlierPage::removeSiteFiles(const FileSet& kept, const QStringList& inputs) const {
    const Claim ours = claim(inputs, false);
    for (const QString& name : digestOfName_.keys())
        if (std::ranges::count(kept, folder_.filePath(name), &FileContent::path) == 0)
            remove(name, ours);
}

void EarlierPage::removePictures(const QStringList& inputs) const {
    const Claim ours = pictureClaim(inputs, false);
    for (const QString& name : pictures_)
        remove(name, ours);
}

void EarlierPage::remove(const QString& name, const Claim& claim) const {
    // Its folders go with it, as far as they are empty.
    if (removeIfOurs(folder_.filePath(name), claim) && name.contains('/'))
        folder_.rmpath(QFileInfo(name).path());
}

} // namespace skn
