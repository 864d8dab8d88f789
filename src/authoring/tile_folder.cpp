#include "authoring/tile_folder.hpp"

#include "authoring/notes.hpp"
#include "formats/skn/key_values.hpp"
#include "formats/skn/skn_format.hpp"
#include "io/files.hpp"
#include "io/images.hpp"
#include "io/limits.hpp"
#include "skin/basic_walls.hpp"
#include "skin/tile_limits.hpp"

#include <QDir>

#include <algorithm>

namespace skn {
namespace {

constexpr const char* notesFile = "skin.ini";
constexpr const char* backgroundName = "Background";

std::optional<Slot> slotOfFile(const QString& name) {
    return hasImageExtension(name) ? slotOfKey(stemOf(name).trimmed().toStdString()) : std::nullopt;
}

bool isBackgroundFile(const QString& name) {
    return hasImageExtension(name) && stemOf(name).compare(backgroundName, Qt::CaseInsensitive) == 0;
}

class FolderReader {
public:
    FolderReader(QString folder, QString encoding, Diagnostics& diagnostics)
        : folder_(std::move(folder)), encoding_(std::move(encoding)), diagnostics_(diagnostics) {}

    Result<TileFolder> read() && {
        if (!isFolder(folder_))
            return fail(Code::FileNotFound, {folder_},
                        "no such folder; expected one with an image for each element, such as Floor.png");
        QString notes;
        for (const QString& name : namesIn(folder_)) {
            if (name.compare(notesFile, Qt::CaseInsensitive) == 0)
                notes = QDir(folder_).filePath(name);
            else if (!name.startsWith('.'))
                SKN_CHECK(readEntry(QDir(folder_).filePath(name)));
        }
        completeWalls();
        SKN_CHECK(requireElements());
        skin_.wallTopOffset = skin_.halfTile();
        if (!notes.isEmpty())
            SKN_CHECK(readNotes(notes));
        return TileFolder{std::move(skin_), notes_};
    }

private:
    Status readEntry(const QString& path) {
        const std::optional<Slot> slot = slotOfFile(path);
        if (!slot && !isBackgroundFile(path)) {
            diagnostics_.warn(Code::UnplacedFile, {path},
                              "this file is not used; expected an image named by a key, such as Floor.png or "
                              "Wall_A.png, Background.png or skin.ini");
            return {};
        }
        if (slot ? skin_.indices[*slot].has_value() : !skin_.background.isNull())
            return fail(Code::DuplicateKey, {path},
                        qformat("the folder has a second image for {}; remove one",
                                slot ? keyOf(*slot) : backgroundName));
        SKN_TRY(image, readImage(path));
        if (slot)
            return addTile(*slot, image, path);
        skin_.background = image;
        return {};
    }

    Status addTile(Slot slot, const QImage& image, const QString& path) {
        if (skin_.tiles.empty()) {
            skin_.tileSize = image.size();
            firstFile_ = QFileInfo(path).fileName();
        }
        if (image.size() != skin_.tileSize)
            return fail(Code::TileSizeDiffers, {path},
                        qformat("this image is {}, but {} is {}; all tiles must have one size", image.size(),
                                firstFile_, skin_.tileSize));
        skin_.assign(slot, image);
        return checkTileLimits(skin_.tileSize, std::ssize(skin_.tiles), {path});
    }

    void completeWalls() {
        const auto isSet = [this](Slot slot) { return skin_.indices[slot].has_value(); };
        if (isSet(Slot::Wall) || !isSet(wallSlot({0})))
            return;
        if (!std::ranges::all_of(BasicWalls::slotsInOrder, isSet)) {
            diagnostics_.warn(
                Code::WallsIncomplete, {folder_},
                "Wall_0 stands for the missing walls; add Wall_5, Wall_A and Wall_F to have them made");
            return;
        }
        const BasicWalls basic = BasicWalls::of(skin_);
        for (const WallMask mask : allWallMasks)
            if (!isSet(wallSlot(mask)))
                skin_.assign(wallSlot(mask), basic.fromQuarters(mask));
    }

    Status requireElements() const {
        QStringList missing;
        for (const Slot slot : {Slot::Floor, Slot::Goal, Slot::Pack, Slot::Man, Slot::Wall})
            if (!skin_.resolve(slot))
                missing << qformat("{}.png", keyOf(slot));
        return missing.isEmpty()
                   ? Status()
                   : fail(Code::MissingKey, {folder_}, "the folder lacks " + missing.join(", "));
    }

    Status readNotes(const QString& path) {
        SKN_TRY(bytes, readFile(path));
        SKN_TRY(utf8, decodeText(bytes, encoding_, path));
        notes_ = SknText(utf8);
        Diagnostics found;
        const KeyIndex index(notes_, path, found);
        skin_.description = readDescription(index, found);
        skin_.wallTopOffset = readWallTopOffset(index, skin_.halfTile(), found);
        if (const std::optional<Diagnostic> error = found.firstError())
            return Failure(*error);
        // Nothing else will show these, and a slip in a key would cost the title.
        for (const Diagnostic& each : found.all())
            diagnostics_.warn(each.code, each.place, each.message);
        return {};
    }

    QString folder_;
    QString encoding_;
    Diagnostics& diagnostics_;
    Skin skin_;
    SknText notes_;
    QString firstFile_;
};

} // namespace

bool hasPlaceInTileFolder(const QString& name) {
    return slotOfFile(name) || isBackgroundFile(name);
}

FileSet tileFolderFiles(const LoadedSkin& loaded, const QString& folder, Diagnostics& diagnostics) {
    const Skin& skin = loaded.skin;
    const QDir dir(folder);
    FileSet files;
    // Every wall is spelled out, or those that fall back on Wall_0 would be made from quarters next time.
    const Skin complete = withRequiredSlots(skin);
    for (const Slot slot : allSlots)
        if (complete.indices[slot])
            files.push_back(
                {dir.filePath(qformat("{}.png", keyOf(slot))), encodePng(complete.imageOf(slot))});
    if (!skin.background.isNull())
        files.push_back({dir.filePath(qformat("{}.png", backgroundName)), encodePng(skin.background)});
    for (const QString& name : dir.entryList(QDir::Files, QDir::Name))
        if (hasPlaceInTileFolder(name) &&
            std::ranges::count(files, dir.filePath(name), &FileContent::path) == 0)
            diagnostics.warn(Code::UnplacedFile, {dir.filePath(name)},
                             "this file is not part of the skin, but `build` will read it; remove it");
    files.push_back({dir.filePath(notesFile), encodeText(notesOf(loaded, folder).utf8())});
    return files;
}

Result<TileFolder> readTileFolder(const QString& folder, const QString& encoding, Diagnostics& diagnostics) {
    return FolderReader(folder, encoding, diagnostics).read();
}

Result<SknFile> sknFileOf(const TileFolder& folder, const QString& path, Diagnostics& diagnostics) {
    SKN_TRY(file, newSknFile(folder.skin, path, diagnostics));
    return withNotes(file, folder.notes);
}

} // namespace skn
