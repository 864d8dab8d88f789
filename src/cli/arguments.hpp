#pragma once

#include "authoring/templates.hpp"
#include "export/animation/frames.hpp"
#include "export/png_filter.hpp"
#include "formats/skin_format.hpp"
#include "slicing/art_source.hpp"
#include "solver/solver.hpp"

#include <variant>

namespace skn {

/// Every `of`th level, starting with the `first`, from 1.
struct Shard {
    int first = 1;
    int of = 1;
};

/// What the user typed. Each command reads the fields that it has options for.
struct Arguments {
    QString levels;
    QString skin;
    QStringList skins; ///< Where --skin may be repeated.
    QStringList files;
    QString output;

    QString encoding;     ///< Of the file that the command names first.
    QString skinEncoding; ///< Of a skin given with --skin.
    std::optional<QSize> grid;
    std::optional<QString> level;
    std::optional<QString> moves;

    std::optional<int> tile;
    Filter filter = Filter::Auto;
    Backdrop backdrop = Backdrop::Skin;
    Compression compression = Compression::Fast;
    int margin = 0;
    int jobs = 0;
    Pace pace;

    QString format;
    Template kind = Template::Simple;
    QString title;
    QString copyright;

    SliceOptions slicing;
    std::optional<QRgb> keyColour;

    double seconds = 10;
    int memoryMebibytes = 2048;
    std::optional<Metric> metric;
    std::optional<Shard> shard;
    QString sort;

    bool all = false;
    bool dedupe = false;
    bool join = false;
    bool json = false;
    bool play = false;
    bool strict = false;
    bool tiles = false;
    bool force = false;
};

enum class ExitCode { Done = 0, Failed = 1, WrongUsage = 2 };

/// Reports all but its last error itself.
using Command = Result<ExitCode> (*)(const Arguments&);

struct Invocation {
    Command command = nullptr;
    Arguments arguments;
};

/// The command to run, or the status to exit with after help, the version or a message about wrong usage.
std::variant<Invocation, ExitCode> parseArguments(int argc, char** argv);

} // namespace skn
