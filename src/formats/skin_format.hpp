#pragma once

#include "formats/skn/skn_file.hpp"
#include "io/output.hpp"
#include "skin/skin.hpp"

namespace skn {

struct ReadOptions {
    QString encoding;
    std::optional<QSize> grid; ///< Columns and rows of a sheet.
};

/// A skin's main file.
struct SkinSource {
    QString path;
    QByteArray bytes;
    ReadOptions options;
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

    QStringList files() const { return QStringList(path) + imageFiles; }
};

/// The things that some formats cannot hold.
enum class Feature { Trimming, Frames, Background, PushPoses, StandingPose, Markers };

/// One file format for skins. A new one is a folder beside the others and a line in skinFormats().
struct SkinFormat {
    const char* name;
    const char* extension;
    /// Gets an image's bytes, or a text as UTF-8. Null, like `read`, if the format is only written.
    bool (*recognises)(const QByteArray& content);
    /// Adds warnings, and errors that leave part of the skin readable, to the diagnostics.
    Result<LoadedSkin> (*read)(const SkinSource&, Diagnostics&);
    Result<FileSet> (*write)(const Skin&, const QString& path, Diagnostics&);
    std::vector<Feature> lacks;
};

} // namespace skn
