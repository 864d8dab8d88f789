#pragma once

#include <array>
#include <cstdint>
#include <string_view>

/// Every kind of message, with the name that users see. Names never change, and docs/checks.md explains each.
/// One list makes both the type and the names, so that they cannot drift apart.
#define SKN_CODES(X)                                                                                         \
    X(AmbiguousName, "ambiguous-name")                                                                       \
    X(BackgroundSeam, "background-seam")                                                                     \
    X(BadAtlas, "bad-atlas")                                                                                 \
    X(BadBackground, "bad-background")                                                                       \
    X(BadBase64, "bad-base64")                                                                               \
    X(BadFrames, "bad-frames")                                                                               \
    X(BadImage, "bad-image")                                                                                 \
    X(BadIndex, "bad-index")                                                                                 \
    X(BadMoves, "bad-moves")                                                                                 \
    X(BadNumber, "bad-number")                                                                               \
    X(BadOffset, "bad-offset")                                                                               \
    X(BadPick, "bad-pick")                                                                                   \
    X(BadRow, "bad-row")                                                                                     \
    X(BadTransparent, "bad-transparent")                                                                     \
    X(BadXml, "bad-xml")                                                                                     \
    X(BadZip, "bad-zip")                                                                                     \
    X(BoardCutOff, "board-cut-off")                                                                          \
    X(BoardTooLarge, "board-too-large")                                                                      \
    X(BoxSameOnGoal, "box-same-on-goal")                                                                     \
    X(Cancelled, "cancelled")                                                                                \
    X(CannotRead, "cannot-read")                                                                             \
    X(CannotWrite, "cannot-write")                                                                           \
    X(CellDoesNotFit, "cell-does-not-fit")                                                                   \
    X(ChangedOnDisk, "changed-on-disk")                                                                      \
    X(ComposedTile, "composed-tile")                                                                         \
    X(ControlCharacters, "control-characters")                                                               \
    X(DamagedBoard, "damaged-board")                                                                         \
    X(DuplicateKey, "duplicate-key")                                                                         \
    X(DuplicateLevel, "duplicate-level")                                                                     \
    X(DuplicateSection, "duplicate-section")                                                                 \
    X(EmptyPick, "empty-pick")                                                                               \
    X(EmptyTile, "empty-tile")                                                                               \
    X(FalsePar, "false-par")                                                                                 \
    X(FileCutShort, "file-cut-short")                                                                        \
    X(FileExists, "file-exists")                                                                             \
    X(FileNotFound, "file-not-found")                                                                        \
    X(FileTooLarge, "file-too-large")                                                                        \
    X(FloorSeam, "floor-seam")                                                                               \
    X(GoalLikeFloor, "goal-like-floor")                                                                      \
    X(GroupsTooDeep, "groups-too-deep")                                                                      \
    X(Guessed, "guessed")                                                                                    \
    X(IllegalMove, "illegal-move")                                                                           \
    X(ImageCutShort, "image-cut-short")                                                                      \
    X(ImageTooLarge, "image-too-large")                                                                      \
    X(ImageTwice, "image-twice")                                                                             \
    X(IndexPastStrip, "index-past-strip")                                                                    \
    X(KeyFringe, "key-fringe")                                                                               \
    X(KeyIsArtwork, "key-is-artwork")                                                                        \
    X(LevelNotShown, "level-not-shown")                                                                      \
    X(LibraryUnusable, "library-unusable")                                                                   \
    X(LostInConversion, "lost-in-conversion")                                                                \
    X(MisplacedKey, "misplaced-key")                                                                         \
    X(MissingKey, "missing-key")                                                                             \
    X(NetworkPath, "network-path")                                                                           \
    X(NoBoard, "no-board")                                                                                   \
    X(NoCellSize, "no-cell-size")                                                                            \
    X(NoCopyright, "no-copyright")                                                                           \
    X(NoDesktopApp, "no-desktop-app")                                                                        \
    X(NoDisplay, "no-display")                                                                               \
    X(NoGrid, "no-grid")                                                                                     \
    X(NoLevels, "no-levels")                                                                                 \
    X(NoSkinSection, "no-skin-section")                                                                      \
    X(NoSolution, "no-solution")                                                                             \
    X(NoStrip, "no-strip")                                                                                   \
    X(NoSuchImport, "no-such-import")                                                                        \
    X(NoSuchLevel, "no-such-level")                                                                          \
    X(NoTitle, "no-title")                                                                                   \
    X(NotAFile, "not-a-file")                                                                                \
    X(NotAKey, "not-a-key")                                                                                  \
    X(NotASheet, "not-a-sheet")                                                                              \
    X(NotASkin, "not-a-skin")                                                                                \
    X(NotASolution, "not-a-solution")                                                                        \
    X(NotReached, "not-reached")                                                                             \
    X(OldWallLayout, "old-wall-layout")                                                                      \
    X(OpenLevel, "open-level")                                                                               \
    X(OriginalMayRefuse, "original-may-refuse")                                                              \
    X(OtherRules, "other-rules")                                                                             \
    X(OutOfMemory, "out-of-memory")                                                                          \
    X(OutsideFile, "outside-file")                                                                           \
    X(PathLeavesFolder, "path-leaves-folder")                                                                \
    X(PictureTooLarge, "picture-too-large")                                                                  \
    X(PieceLikeFloor, "piece-like-floor")                                                                    \
    X(ProgressBusy, "progress-busy")                                                                         \
    X(ProgressNewer, "progress-newer")                                                                       \
    X(ProgressUnusable, "progress-unusable")                                                                 \
    X(SeveralCollections, "several-collections")                                                             \
    X(SkinReplaced, "skin-replaced")                                                                         \
    X(SkinType, "skin-type")                                                                                 \
    X(StartsSolved, "starts-solved")                                                                         \
    X(StripTooNarrow, "strip-too-narrow")                                                                    \
    X(StripWidth, "strip-width")                                                                             \
    X(TileSizeDiffers, "tile-size-differs")                                                                  \
    X(TileTooLarge, "tile-too-large")                                                                        \
    X(TitlesAboveBoards, "titles-above-boards")                                                              \
    X(TooManyFiles, "too-many-files")                                                                        \
    X(TooManyMessages, "too-many-messages")                                                                  \
    X(TooManyMoves, "too-many-moves")                                                                        \
    X(TooManySprites, "too-many-sprites")                                                                    \
    X(TooManyTiles, "too-many-tiles")                                                                        \
    X(TransparentJpeg, "transparent-jpeg")                                                                   \
    X(TransparentPastStrip, "transparent-past-strip")                                                        \
    X(UnclearLayout, "unclear-layout")                                                                       \
    X(UnevenTabs, "uneven-tabs")                                                                             \
    X(UnkeyedMagenta, "unkeyed-magenta")                                                                     \
    X(UnknownKey, "unknown-key")                                                                             \
    X(UnknownSection, "unknown-section")                                                                     \
    X(UnknownSprite, "unknown-sprite")                                                                       \
    X(UnknownSymbols, "unknown-symbols")                                                                     \
    X(UnplacedFile, "unplaced-file")                                                                         \
    X(Unplayable, "unplayable")                                                                              \
    X(UnusedTile, "unused-tile")                                                                             \
    X(UnusualGrid, "unusual-grid")                                                                           \
    X(Usage, "usage")                                                                                        \
    X(WallBlockHole, "wall-block-hole")                                                                      \
    X(WallJoin, "wall-join")                                                                                 \
    X(WallTopOffset, "wall-top-offset")                                                                      \
    X(WallsIncomplete, "walls-incomplete")                                                                   \
    X(WouldLoseWork, "would-lose-work")                                                                      \
    X(WouldOverwriteInput, "would-overwrite-input")                                                          \
    X(WrongEncoding, "wrong-encoding")                                                                       \
    X(XmlEntities, "xml-entities")                                                                           \
    X(ZipTooLarge, "zip-too-large")

namespace skn {

enum class Code : std::uint8_t {
#define SKN_ENUMERATOR(code, name) code,
    SKN_CODES(SKN_ENUMERATOR)
#undef SKN_ENUMERATOR
};

inline constexpr std::array codeNames{
#define SKN_NAME(code, name) name,
    SKN_CODES(SKN_NAME)
#undef SKN_NAME
};

constexpr std::string_view nameOf(Code code) {
    return codeNames[static_cast<std::size_t>(code)];
}

} // namespace skn
