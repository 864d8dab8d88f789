#pragma once

#include "io/files.hpp"
#include "io/images.hpp"
#include "io/output.hpp"
#include "levels/level.hpp"

#include <QDir>
#include <QOperatingSystemVersion>
#include <QTemporaryDir>
#include <gmock/gmock.h>

// NOLINTBEGIN(readability-identifier-naming): GoogleTest's name
void PrintTo(const QString& text, std::ostream* stream);
void PrintTo(const QByteArray& bytes, std::ostream* stream);
void PrintTo(const QImage& image, std::ostream* stream);
// NOLINTEND(readability-identifier-naming)

namespace skn::test {

QString sourcePath(const QString& relative);
/// A file of tests/data.
QString dataPath(const QString& relative);
QString sharedPath(const QString& relative);
/// The full paths in a folder, sorted.
QStringList pathsIn(const QString& folder, const QStringList& patterns = {});

#define SKIP_WITHOUT_SHARED_FILES()                                                                          \
    if (!QFileInfo::exists(::skn::test::sharedPath("skins")) ||                                              \
        !QFileInfo::exists(::skn::test::sharedPath("levels")))                                               \
    GTEST_SKIP() << "other people's skins and levels are not here"

inline constexpr bool onWindows = QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows;

/// Ends the test from inside a helper. It shows as skipped, unless something has failed already.
[[noreturn]] void skipRestOfTest(const QString& reason);

/// The value, or an exception that fails the test with the error's text.
template <class T>
T must(Result<T> result) {
    if (!result)
        throw std::runtime_error(result.error().toString().toStdString());
    if constexpr (!std::is_void_v<T>)
        return std::move(*result);
}

/// Empty if the result is a success.
template <class T>
std::string errorCode(const Result<T>& result) {
    return result ? std::string() : std::string(nameOf(result.error().code));
}

std::vector<std::string> codesOf(const std::vector<Diagnostic>& diagnostics);

MATCHER_P(HasText, part, "holds " + testing::PrintToString(part)) {
    return QString(arg).contains(part);
}

/// Rows are separated by "|".
Board boardOf(const QString& rows);
Collection levelsAt(const QString& source);

/// Gives each test an empty folder, which also holds the user's data and settings.
class InFolder : public testing::Test {
protected:
    InFolder();

    QString path(const QString& name) const { return QDir(folder_.path()).filePath(name); }
    /// Returns the path.
    QString write(const QString& name, const QByteArray& bytes) const;
    QByteArray read(const QString& name) const { return must(readFile(path(name))); }
    QImage image(const QString& name) const;
    QStringList names(const QString& folder) const {
        return QDir(path(folder)).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    }

private:
    QTemporaryDir folder_;
};

} // namespace skn::test
