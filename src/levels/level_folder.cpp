#include "levels/level_folder.hpp"

#include "io/files.hpp"
#include "io/limits.hpp"
#include "levels/arranging.hpp"
#include "levels/board_rows.hpp"
#include "levels/level_files.hpp"
#include "levels/move_text.hpp"
#include "levels/sok_writer.hpp"

#include <QDir>
#include <QRegularExpression>

#include <map>

namespace skn {
namespace {

bool isAddress(const QString& path) {
    return path.endsWith('*') && !pathExists(path);
}

QString folderPartOf(const QString& path) {
    return path.contains('/') ? path.section('/', 0, -2) : ".";
}

QString namePartOf(const QString& path) {
    return path.section('/', -1);
}

bool isSurelyLevelFile(const QString& name) {
    return QStringList{"sok", "xsb", "slc"}.contains(extensionOf(name));
}

/// XSokoban's levels are screen.1 and so on, and those of other games level1.
bool mayBeLevelFile(const QString& name) {
    return isSurelyLevelFile(name) || extensionOf(name) == "txt" ||
           isNumeral(name.contains('.') ? extensionOf(name) : name.right(1));
}

/// The name without an extension, unless that is the level's number.
QString levelNameOf(const QString& file) {
    return isNumeral(extensionOf(file)) ? namePartOf(file) : stemOf(file);
}

/// What a level file and its .sol file have in common, whatever their letter case.
QString pairingKeyOf(const QString& file) {
    return folderPartOf(file) + '/' + levelNameOf(file).toLower();
}

QString seriesOf(const QString& file) {
    static const QRegularExpression number("[0-9]+$");
    return levelNameOf(file).remove(number);
}

void sortNaturally(QStringList& names) {
    std::multimap<QString, QString> byKey;
    for (const QString& name : std::as_const(names))
        byKey.emplace(naturalKeyOf(name), name);
    names.clear();
    for (const auto& each : byKey)
        names << each.second;
}

} // namespace

QString folderAddressOf(const QString& file) {
    return folderPartOf(file) + "/*";
}

QString seriesAddressOf(const QString& file) {
    return folderPartOf(file) + '/' + seriesOf(file) + '*';
}

QString titleOfAddress(const QString& address) {
    static const QRegularExpression filler("[-_. ]+$");
    static const QRegularExpression number("[-_ ]*0*([0-9]+)$");
    QString series = namePartOf(address).chopped(1).remove(filler).replace(number, " \\1");
    if (!series.isEmpty())
        return series.left(1).toUpper() + series.mid(1);
    const QString folder = absolutePath(folderPartOf(address));
    return extensionOf(folder) == "zip" ? stemOf(folder) : namePartOf(folder);
}

QString diskPathOf(const QString& path) {
    if (QString zip = zipOnPath(path); !zip.isEmpty())
        return zip;
    return isAddress(path) ? folderPartOf(QDir::fromNativeSeparators(path)) : path;
}

bool LevelFolder::isAt(const QString& path) {
    return isAddress(path) || isFolder(path) || !zipOnPath(path).isEmpty();
}

Result<LevelFolder> LevelFolder::open(const QString& path, const LevelOptions& options) {
    LevelFolder folder;
    folder.path_ = QDir::cleanPath(path);
    folder.options_ = options;
    if (const QString zip = zipOnPath(folder.path_); !zip.isEmpty()) {
        SKN_TRY(bytes, readFile(zip));
        SKN_TRY(tree, openZip(zip, bytes, options.encoding));
        folder.tree_ = tree;
    }
    const bool isGroup = isAddress(path);
    const QString start = isGroup ? folderPartOf(folder.path_) : folder.path_;
    if (!folder.tree_->exists(start))
        return fail(Code::FileNotFound, {start}, i18n("no such file"));
    int entriesLeft = limits::folderEntries;
    if (folder.tree_->isFolder(start))
        SKN_CHECK(folder.addFilesOf(start, isGroup ? 0 : limits::zipDepth, entriesLeft));
    else
        folder.files_ << start;
    if (const QString series = namePartOf(folder.path_); isGroup && series != "*")
        folder.files_.removeIf([&](const QString& file) { return seriesOf(file) + '*' != series; });
    return folder;
}

Status LevelFolder::addFilesOf(const QString& folder, int depth, int& entriesLeft) {
    QStringList names = tree_->namesIn(folder);
    if ((entriesLeft -= static_cast<int>(names.size())) < 0)
        return fail(Code::TooManyFiles, {path_},
                    i18n("the folder holds more than the limit of {} files; choose one that is further in",
                         limits::folderEntries));
    names.removeIf([](const QString& name) { return name.startsWith('.') || name == "__MACOSX"; });
    sortNaturally(names);
    for (const QString& name : std::as_const(names)) {
        const QString path = folder + '/' + name;
        if (!tree_->isFolder(path)) {
            if (mayBeLevelFile(name))
                files_ << path;
            else if (extensionOf(name) == "sol")
                solutionFiles_.insert(pairingKeyOf(path), path);
        } else if (depth > 0 && !QFileInfo(path).isSymLink()) { // A link may lead in a circle.
            SKN_CHECK(addFilesOf(path, depth - 1, entriesLeft));
        }
    }
    return {};
}

std::optional<Result<Collection>> LevelFolder::read(const QString& file, Diagnostics& diagnostics) const {
    Diagnostics found;
    Result<Collection> collection = tree_->read(file).and_then(
        [&](const QByteArray& bytes) { return parseLevels(bytes, options_, file, found); });
    const bool lacksLevels = collection
                                 ? std::ranges::all_of(collection->levels, isMereDrawing, &Level::board)
                                 : collection.error().code == Code::NoLevels;
    if (lacksLevels && !isSurelyLevelFile(file) && file != path_)
        return std::nullopt;
    for (const Diagnostic& each : found.all())
        diagnostics.add(each);
    return collection;
}

bool LevelFolder::holdsLevels() const {
    return std::ranges::any_of(files_, [this](const QString& file) {
        Diagnostics ignored;
        return read(file, ignored).has_value();
    });
}

Result<Collection> LevelFolder::onlyCollection(Diagnostics& diagnostics) const {
    constexpr std::size_t mostNamed = 4;
    const bool isGroup = isAddress(path_);
    std::map<QString, std::vector<Collection>> byAddress;
    std::vector<Diagnostic> faults;
    for (auto file = files_.begin(); file != files_.end() && byAddress.size() < mostNamed; ++file) {
        std::optional<Result<Collection>> part = read(*file, diagnostics);
        if (part && !*part)
            faults.push_back(part->error());
        else if (part && (*part)->levels.size() == 1)
            byAddress[isGroup ? path_ : folderAddressOf(*file)].push_back(std::move(**part));
        else if (part && !isGroup)
            byAddress[*file].push_back(std::move(**part));
    }
    if (byAddress.empty())
        return faults.empty()
                   ? fail(Code::NoLevels, {path_},
                          i18n("no level found; expected files that end in .sok, .xsb, .slc or .txt"))
                   : Failure(faults.front());
    QStringList addresses;
    for (const auto& [address, parts] : byAddress)
        addresses << (parts.size() == 1 ? parts.front().file : address);
    if (addresses.size() > 1)
        return fail(Code::SeveralCollections, {path_},
                    i18n("this holds several collections; name one, such as {}", addresses.join(", ")));
    for (const Diagnostic& fault : faults)
        diagnostics.warn(fault.code, fault.place, i18n("this file is left out: {}", fault.message));
    std::vector<Collection>& parts = byAddress.begin()->second;
    if (parts.size() == 1 && !isGroup)
        return std::move(parts.front());
    return joined(byAddress.begin()->first, std::move(parts), diagnostics);
}

Collection LevelFolder::joined(const QString& address, std::vector<Collection> parts,
                               Diagnostics& diagnostics) const {
    const bool isSeries = namePartOf(address) != "*";
    for (int number = 0; Collection & part : parts) {
        Level& level = part.levels.front();
        ++number;
        if (level.title == "1")
            level.title = isSeries ? QString::number(number) : levelNameOf(part.file);
        // What a file says of itself, it says of its one level.
        appendLines(level.notes, std::exchange(part.notes, {}));
        part.title.clear();
        addSolutionBeside(part, diagnostics);
    }
    Collection whole = merged(std::move(parts));
    whole.file = address;
    whole.title = titleOfAddress(address);
    whole.notes.clear();
    whole.parts.clear();
    return whole;
}

void LevelFolder::addSolutionBeside(Collection& part, Diagnostics& diagnostics) const {
    const QString path = solutionFiles_.value(pairingKeyOf(part.file));
    if (path.isEmpty())
        return;
    Level& level = part.levels.front();
    Result<SavedMoves> moves = tree_->read(path).and_then(
        [&](const QByteArray& bytes) { return readMoves(bytes.toStdString(), level.board, {path}); });
    if (moves && moves->solves)
        level.saves.push_back(std::move(*moves));
    else
        diagnostics.warn(Code::NotASolution, {path}, i18n("these moves do not solve the level beside them"));
}

} // namespace skn
