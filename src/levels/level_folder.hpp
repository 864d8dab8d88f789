#pragma once

#include "io/file_tree.hpp"
#include "levels/level.hpp"
#include "levels/level_options.hpp"

#include <QHash>

namespace skn {

/// The level files in a folder or a zip, at any depth. Each file is a collection, but the one-level files of
/// a folder are one together, whose address is `folder/*`. The address `folder/easy*` is that of only those
/// which are named `easy` and a number.
class LevelFolder {
public:
    /// Whether the path is a folder or a zip, leads into a zip, or is such an address.
    static bool isAt(const QString& path);
    static Result<LevelFolder> open(const QString& path, const LevelOptions& options);

    /// Those that may hold levels, by their names, in natural order.
    const QStringList& files() const { return files_; }
    /// Nothing for a file that turns out to be something else, such as a README.txt.
    std::optional<Result<Collection>> read(const QString& file, Diagnostics& diagnostics) const;
    /// The only collection that it holds. Several are an error that names some.
    Result<Collection> onlyCollection(Diagnostics& diagnostics) const;
    bool holdsLevels() const;

private:
    Status addFilesOf(const QString& folder, int depth, int& entriesLeft);
    Collection joined(const QString& address, std::vector<Collection> parts, Diagnostics& diagnostics) const;
    void addSolutionBeside(Collection& part, Diagnostics& diagnostics) const;

    QString path_;
    LevelOptions options_;
    SharedTree tree_ = diskTree();
    QStringList files_;
    QHash<QString, QString> solutionFiles_;
};

/// The addresses of the collection that a one-level file belongs to: with its whole folder, or its series.
QString folderAddressOf(const QString& file);
QString seriesAddressOf(const QString& file);
QString titleOfAddress(const QString& address);
/// The file or folder on the disk that a path of levels leads to, or into.
QString diskPathOf(const QString& path);

} // namespace skn
