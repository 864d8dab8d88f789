#include "fuzz/targets.hpp"

#include "authoring/building.hpp"
#include "authoring/edits.hpp"
#include "authoring/sample_board.hpp"
#include "authoring/templates.hpp"
#include "formats/common/settings_tile.hpp"
#include "formats/skin_files.hpp"
#include "formats/skn/skn_format.hpp"
#include "formats/zipped_skins.hpp"
#include "io/animations.hpp"
#include "io/images.hpp"
#include "levels/level_document.hpp"
#include "levels/level_files.hpp"
#include "levels/move_text.hpp"
#include "levels/slc_reader.hpp"
#include "levels/sok_writer.hpp"
#include "render/picture.hpp"
#include "skin/art_checks.hpp"
#include "slicing/readers.hpp"

#include <QTemporaryDir>

#include <stdexcept>

namespace skn::fuzz {
namespace {

void promise(bool kept, const char* what) {
    if (!kept)
        throw std::logic_error(what);
}

/// A folder with strip.png in it, for the skins to name.
QString pathInSandbox(const QString& name) {
    static const QTemporaryDir folder;
    static const bool written = [] {
        Diagnostics none;
        const Result<SknFile> file = newSknFile(templateSkin(Template::Simple, 8, {}), {}, none);
        return replaceFile(folder.filePath("strip.png"), file->imageBytes(ImageRole::Strip).value())
            .has_value();
    }();
    promise(written, "the sandbox is ready");
    return folder.filePath(name);
}

std::optional<LoadedSkin> readAndDraw(const char* format, const QByteArray& bytes) {
    Diagnostics diagnostics;
    const Result<LoadedSkin> loaded = formatNamed(format)->read({pathInSandbox("skin"), bytes}, diagnostics);
    if (!loaded)
        return std::nullopt;
    const Skin& skin = loaded->skin;
    promise(diagnostics.firstError() ||
                (skin.resolve(Slot::Man) && skin.resolve(Slot::Wall) && skin.resolve(Slot::Floor)),
            "a skin without errors can be drawn");
    if (skin.tileSize.width() <= 64 && skin.tileSize.height() <= 64 &&
        skin.background.width() * skin.background.height() <= 4096) {
        checkArt(skin);
        const TileSet tiles(skin, {3, 3});
        promise(!Picture{{sampleBoard()}, tiles}.draw().isNull(), "any skin draws");
    }
    return *loaded;
}

void sknTarget(const QByteArray& bytes) {
    const std::optional<LoadedSkin> loaded = readAndDraw("skn", bytes);
    if (!loaded)
        return;
    SknFile file = *loaded->document;
    promise(file.bytes() == bytes, "saving without an edit changes no byte");
    setDescription(file, keys::title, "New é");
    const Result<SknFile> again = SknFile::open(file.path(), file.bytes(), {});
    promise(again && again->text().value(keys::title) == "New é", "an edit reads back");
    if (file.extract(ImageRole::Strip))
        promise(file.embed(ImageRole::Strip).has_value(), "what was extracted can be embedded");
    file.removeImage(ImageRole::Background);
}

void commonTarget(const QByteArray& bytes) {
    readAndDraw("common", bytes);
    // Mutation seldom gets through an image's checksums, so the bytes are also put straight into a settings
    // tile.
    QImage tile = blankImage({34, 35});
    for (int index = 0; index < std::min<qsizetype>(bytes.size() / 3, 1024); ++index) {
        const char* three = bytes.constData() + qsizetype{3} * index;
        tile.setPixel(1 + index % 32, 1 + index / 32, qRgb(three[2], three[1], three[0]));
    }
    readSettingsTile(tile, {});
}

void jsokoTarget(const QByteArray& bytes) {
    readAndDraw("jsoko", bytes);
}

void sokobanppTarget(const QByteArray& bytes) {
    readAndDraw("sokobanpp", bytes);
}

void boxManTarget(const QByteArray& bytes) {
    formatNamed("boxman")->recognises(bytes);
    readAndDraw("boxman", bytes);
}

void readAllBelow(const FileTree& tree, const QString& folder) {
    for (const QString& name : tree.namesIn(folder)) {
        const QString path = folder + '/' + name;
        promise(name != ".." && !name.contains('/') && tree.exists(path), "what a zip lists is in it");
        if (tree.isFolder(path))
            readAllBelow(tree, path);
        else
            promise(tree.read(path).value_or("") == tree.read(path).value_or(""),
                    "an entry reads the same twice");
    }
}

void zipTarget(const QByteArray& bytes) {
    const QString path = pathInSandbox("a.zip");
    const Result<SharedTree> tree = openZip(path, bytes);
    if (!tree)
        return;
    readAllBelow(**tree, path);
    if (const Result<SkinLocation> found = skinInZip({path, *tree, path})) {
        promise(found->path.startsWith(path + '/'), "a zip's skin is in it");
        Diagnostics diagnostics;
        std::ignore = parseSkinWithFaults({found->path, (*tree)->read(found->path).value_or(""), {}, *tree},
                                          diagnostics);
    }
}

void useLevels(const Result<Collection>& collection) {
    if (!collection)
        return;
    for (const Level& level : collection->levels) {
        promise((level.board.width() > 0) == level.fault.empty() && level.board.width() <= 1000 &&
                    level.board.height() <= 1000,
                "a board is within the limits");
        if (level.board.width() * level.board.height() > 10'000)
            return;
        promise(Board::fromRows(level.board.rows()) == level.board, "a board reads back from its rows");
        for (const SavedMoves& save : level.saves)
            promise(save.solves == replay(level.board, save.lurd).solves, "a solution solves");
        level.board.problems();
    }
    writeSok(*collection);
}

void useDocument(const QByteArray& bytes) {
    Diagnostics diagnostics;
    Result<LevelDocument> document = LevelDocument::open(bytes, {}, "fuzz", diagnostics);
    // Saving reads the file again, perhaps several times.
    const auto isLarge = [](const Level& level) {
        return level.board.width() * level.board.height() > 10'000 ||
               std::ranges::any_of(level.saves,
                                   [](const SavedMoves& save) { return save.lurd.size() > 10'000; });
    };
    if (!document || std::ranges::any_of(document->collection.levels, isLarge))
        return;
    promise(document->bytes(document->format(), "fuzz", diagnostics) == bytes,
            "an unchanged collection keeps its bytes");

    std::vector<Level>& levels = document->collection.levels;
    levels.insert(levels.begin(), Level(levels.back()));
    levels.back().title = "Édited";
    levels.back().board = sampleBoard();
    const Result<QByteArray> saved = document->bytes(document->format(), "fuzz", diagnostics);
    if (!saved)
        return promise(saved.error().code == Code::CannotWrite, "a refusal is of text that would be misread");
    const Result<Collection> read = parseLevels(*saved, {}, "fuzz", diagnostics);
    promise(read && std::ranges::equal(read->levels, levels, {}, &Level::board, &Level::board) &&
                read->levels.back().title == levels.back().title,
            "an edited collection reads back");
}

void levelsTarget(const QByteArray& bytes) {
    useDocument(bytes);
    Diagnostics diagnostics;
    useLevels(parseLevels(bytes, {}, "fuzz", diagnostics));
}

void slcTarget(const QByteArray& bytes) {
    useDocument(bytes);
    Diagnostics diagnostics;
    ExpansionBudget budget(bytes.size(), nullptr);
    useLevels(readSlc(bytes, {}, "fuzz", budget, diagnostics));
}

// Atlases and tile sets, whose image is the sandbox's strip.
void artTarget(const QByteArray& bytes) {
    for (const ArtReader* reader : {&xmlAtlasReader, &jsonAtlasReader, &tileSetReader}) {
        Diagnostics diagnostics;
        const Result<ArtSource> source =
            reader->recognises(bytes) ? reader->read({diskTree(), pathInSandbox("atlas"), bytes}, diagnostics)
                                      : ArtSource();
        if (!source || source->sprites.empty() || source->sprites.size() > 100)
            continue;
        const Result<Skin> skin = buildSkin(*source, {.tile = 4, .mayBeIncomplete = true}, diagnostics);
        promise(!skin || std::ranges::all_of(skin->tiles,
                                             [&](const Tile& tile) {
                                                 return tile.image.width() == 4 &&
                                                        tile.image.size() == skin->tileSize;
                                             }),
                "every sprite is fitted to the tile");
    }
}

void asepriteTarget(const QByteArray& bytes) {
    Diagnostics diagnostics;
    const Result<ArtSource> source = readAsepriteFile({diskTree(), "hero.aseprite", bytes}, {}, diagnostics);
    if (!source || source->sprites.size() > 100)
        return;
    for (const ArtSprite& sprite : source->sprites)
        if (const QSize size = sprite.size().value(); size.width() <= 256 && size.height() <= 256)
            promise(sprite.load().value().size() == size, "a sprite has the size that it says");
}

void animationTarget(const QByteArray& bytes) {
    const Result<std::vector<QImage>> frames = decodeFrames(bytes, {});
    if (!frames)
        return;
    promise(isAnimated(bytes) == (frames->size() > 1), "only an animation has several frames");
    promise(decodeFirstFrame(bytes, {}) == frames->front(), "the first frame is the same alone");
    for (const QImage& frame : *frames)
        promise(frameSizeOf(bytes, {}) == frame.size(), "every frame has the picture's size");
}

void movesTarget(const QByteArray& bytes) {
    static const Board board = sampleBoard();
    const Result<Replay> played = playMoves(bytes.toStdString(), board, {});
    const Result<SavedMoves> saved = readMoves(bytes.toStdString(), board, {});
    promise(!played || (saved && saved->played == std::ssize(played->moves)), "both readers of moves agree");
}

} // namespace

const std::map<std::string, Target>& targets() {
    static const std::map<std::string, Target> all{
        {"skn", sknTarget},           {"common", commonTarget},
        {"jsoko", jsokoTarget},       {"sokobanpp", sokobanppTarget},
        {"zip", zipTarget},           {"levels", levelsTarget},
        {"slc", slcTarget},           {"moves", movesTarget},
        {"art", artTarget},           {"boxman", boxManTarget},
        {"aseprite", asepriteTarget}, {"animation", animationTarget}};
    return all;
}

} // namespace skn::fuzz
