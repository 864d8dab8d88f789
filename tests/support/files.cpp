#include "support/files.hpp"

#include "levels/level_files.hpp"

#include <QFile>

void PrintTo(const QString& text, std::ostream* stream) {
    *stream << '"' << text.left(2000).toStdString() << '"';
}

void PrintTo(const QByteArray& bytes, std::ostream* stream) {
    *stream << testing::PrintToString(bytes.left(600).toStdString());
}

void PrintTo(const QImage& image, std::ostream* stream) {
    *stream << "an image of " << image.width() << 'x' << image.height();
}

namespace skn::test {

QString sourcePath(const QString& relative) {
    return SOURCE_DIR "/" + relative;
}

QString dataPath(const QString& relative) {
    return sourcePath("tests/data/" + relative);
}

QString sharedPath(const QString& relative) {
    return QDir::cleanPath(SHARED_DIR "/" + relative);
}

QStringList pathsIn(const QString& folder, const QStringList& patterns) {
    QStringList paths;
    for (const QFileInfo& entry :
         QDir(folder).entryInfoList(patterns, QDir::AllEntries | QDir::NoDotAndDotDot, QDir::Name))
        paths << entry.filePath();
    return paths;
}

void skipRestOfTest(const QString& reason) {
    [&] { GTEST_SKIP() << reason.toStdString(); }();
    // GoogleTest takes this exception for a result that it has recorded already.
    throw testing::AssertionException({testing::TestPartResult::kSkip, __FILE__, __LINE__, ""});
}

std::vector<std::string> codesOf(const std::vector<Diagnostic>& diagnostics) {
    std::vector<std::string> codes;
    codes.reserve(diagnostics.size());
    for (const Diagnostic& diagnostic : diagnostics)
        codes.emplace_back(nameOf(diagnostic.code));
    return codes;
}

Board boardOf(const QString& rows) {
    std::vector<std::string> split;
    for (const QString& row : rows.split('|'))
        split.push_back(row.toStdString());
    return Board::fromRows(split);
}

Collection levelsAt(const QString& source) {
    Diagnostics ignored;
    return must(loadLevels(source, {}, ignored));
}

InFolder::InFolder() {
    qputenv("XDG_DATA_HOME", path(".data").toUtf8());
    // Without the collections that the system has, but with its table of file types.
    static const QTemporaryDir system;
    QFile::link("/usr/share/mime", system.filePath("mime"));
    qputenv("XDG_DATA_DIRS", system.path().toUtf8());
    qputenv("APPDATA", path(".data").toLocal8Bit());
    qputenv("XDG_CONFIG_HOME", path(".config").toUtf8());
}

QString InFolder::write(const QString& name, const QByteArray& bytes) const {
    must(replaceFile(path(name), bytes));
    return path(name);
}

QImage InFolder::image(const QString& name) const {
    const QImage loaded(path(name));
    if (loaded.isNull())
        throw std::runtime_error("no image at " + name.toStdString());
    return loaded.convertToFormat(QImage::Format_ARGB32);
}

} // namespace skn::test
