#include "export/gallery/site_folder.hpp"

#include "io/files.hpp"
#include "io/output.hpp"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QRegularExpression>

namespace skn {
namespace {

constexpr const char* siteListName = ".sknkit-written";

// Git may have changed the line ends.
QByteArray readWithUnixLineEnds(const QString& path) {
    return readFile(path).value_or(QByteArray()).replace("\r\n", "\n");
}

QByteArray listedDigestOf(QByteArrayView bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Md5).toHex();
}

} // namespace

SiteFolder::SiteFolder(const QString& path, QStringList inputs, bool force)
    : folder_(path), claim_{.kind = OutputKind::Page, .inputs = std::move(inputs), .force = force} {
    const QByteArray list = readWithUnixLineEnds(folder_.filePath(siteListName));
    if (list.isEmpty())
        admitFilesListedInPage();
    for (const QByteArray& line : list.split('\n'))
        admit(line.mid(line.indexOf(' ') + 1), line.left(line.indexOf(' ')));
}

void SiteFolder::admit(const QString& name, const QByteArray& listedDigest) {
    // Only names of the shapes that we write count, so that no list can point outside its folder.
    static const QRegularExpression ours(R"(^(skins/\d+/|levels/|solutions/)?[\w-]+\.[a-z]+$)");
    const QString path = folder_.filePath(name);
    if (name.contains(ours) && listedDigestOf(readWithUnixLineEnds(path)) == listedDigest)
        claim_.listedAsOurs << path;
}

// Version 1.0 ended its page with the list, and last with the digest of the page up to there.
void SiteFolder::admitFilesListedInPage() {
    static const QRegularExpression listed(R"(<!-- SknKit file: (\w{32}) (\S+) -->)");
    const QString path = folder_.filePath("index.html");
    const QByteArray page = readWithUnixLineEnds(path);
    for (const QRegularExpressionMatch& match : listed.globalMatch(QString::fromUtf8(page)))
        admit(match.captured(2), match.captured(1).toLatin1());
    const QByteArray opening = "<!-- Written by SknKit: ";
    const QByteArray above = page.left(page.lastIndexOf(opening));
    if (page == above + opening + listedDigestOf(above) + " -->\n")
        claim_.listedAsOurs << path;
}

Status SiteFolder::finish(const QStringList& written) const {
    QByteArray list;
    QSet<QString> stale = claim_.listedAsOurs;
    for (const QString& path : written) {
        const QString name = folder_.relativeFilePath(QFileInfo(path).absoluteFilePath());
        list += listedDigestOf(readWithUnixLineEnds(path)) + ' ' + name.toUtf8() + '\n';
        stale.remove(path);
    }
    for (const QString& path : std::as_const(stale)) {
        const auto isIt = [&](const QString& input) { return isSameFile(path, input); };
        const QString within = QFileInfo(folder_.relativeFilePath(QFileInfo(path).absoluteFilePath())).path();
        // Its folders go with it, as far as they are empty.
        if (std::ranges::none_of(claim_.inputs, isIt) && QFile::remove(path) && within != ".")
            folder_.rmpath(within);
    }
    return replaceFile(folder_.filePath(siteListName), list);
}

} // namespace skn
