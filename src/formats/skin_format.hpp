#pragma once

#include "formats/skn/skn_file.hpp"
#include "io/output.hpp"
#include "skin/skin.hpp"

#include <algorithm>

namespace skn {

struct ReadOptions {
    QString encoding;
    std::optional<QSize> grid; ///< Columns and rows of a sheet.
    /// The user says that the picture is a Common sheet, so that its look need not show it. A grid says so
    /// too.
    bool isSheet = false;
};

/// A skin's main file.
struct SkinSource {
    QString path;
    QByteArray bytes;
    ReadOptions options;
    /// Where the files that it names are.
    SharedTree tree = diskTree();
};

struct SkinFormat;

/// What a reader made of a file. If it reported errors, `skin` holds only what could be read.
struct LoadedSkin {
    const SkinFormat* format = nullptr;
    QString path;
    Skin skin;
    /// The images that the main file refers to, whether they exist or not.
    QStringList imageFiles;
    /// The file itself if it is a .skn, for edits that keep the author's text.
    std::optional<SknFile> document;
    /// The zip that holds the skin, if one does. `path` and `imageFiles` then lead into it.
    QString zipPath;

    /// Whether `path` is a file of the user's, which can be written: not bundled, and in no zip.
    bool isOnDisk() const { return zipPath.isEmpty() && !path.startsWith(":/"); }
    /// The main file, or the zip that holds it.
    const QString& outerPath() const { return zipPath.isEmpty() ? path : zipPath; }
    /// What was read, to be guarded and watched.
    QStringList files() const {
        return zipPath.isEmpty() ? QStringList(path) + imageFiles : QStringList(zipPath);
    }
    /// Call it before the skin's images are copied anywhere: see refuseOutsideFiles().
    Status refuseOutsideImages() const {
        return zipPath.isEmpty() ? refuseOutsideFiles(path, imageFiles) : Status();
    }
};

/// The things that some formats cannot hold.
enum class Feature {
    Trimming,
    LargeSprites,
    Frames,
    WalkFrames,
    Background,
    PushPoses,
    StandingPose,
    Markers,
    PaintedCredits,
    Maps
};
inline constexpr std::array allFeatures{
    Feature::Trimming,  Feature::LargeSprites, Feature::Frames,  Feature::WalkFrames,     Feature::Background,
    Feature::PushPoses, Feature::StandingPose, Feature::Markers, Feature::PaintedCredits, Feature::Maps};

/// One file format for skins, as it describes itself. Commands, dialogs and the catalog know formats only
/// through this, so a new one is a folder beside the others and a line in skinFormats().
struct SkinFormat {
    const char* name;  ///< For `--to` and JSON.
    const char* label; ///< For people. Unless it is a proper name, QT_TR_NOOP() marks it.
    /// Those of its main files, without the dot. The first is for writing.
    QStringList extensions;
    /// Gets an image's bytes, or a text in which ASCII is ASCII. Null, like `read`, if the format is only
    /// written.
    bool (*recognises)(const QByteArray& content) = nullptr;
    /// Adds warnings, and errors that leave part of the skin readable, to the diagnostics.
    Result<LoadedSkin> (*read)(const SkinSource&, Diagnostics&) = nullptr;
    /// Null if the format is only read.
    Result<FileSet> (*write)(const Skin&, const QString& path, Diagnostics&) = nullptr;
    std::vector<Feature> features;
    /// How many of `extensions`, from the first, can be written. `write` goes by the one in its path.
    int writtenCount = 1;
    /// If its picture always has one grid: that grid. To give it is to name the format.
    std::optional<QSize> grid;

    const QString& extension() const { return extensions.front(); }
    QStringList writtenExtensions() const { return extensions.first(writtenCount); }
    bool holds(Feature feature) const { return std::ranges::count(features, feature) > 0; }
};

} // namespace skn
