#include "cli/arguments.hpp"

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/syntax.hpp"
#include "formats/registry.hpp"
#include "io/limits.hpp"

#include <QColor>

namespace skn {
namespace {

/// One field of each format that can be written, such as its name.
std::string listOfFormats(QString (*field)(const SkinFormat&), const char* separator) {
    QStringList fields;
    for (const SkinFormat* format : writableFormats())
        fields << field(*format);
    return fields.join(separator).toStdString();
}

std::optional<QRgb> parseColour(const QString& text) {
    const QString digits = QString(text).remove('#');
    const QColor colour = QColor::fromString('#' + digits);
    return digits.size() == 6 && colour.isValid() ? std::optional(colour.rgb()) : std::nullopt;
}

void addPictureCommands(CLI::App& app, Invocation& invocation) {
    Arguments& to = invocation.arguments;
    Syntax(app, invocation, "render", "Draw levels as pictures", renderCommand)
        .levels()
        .output("A png, jpg, webp, bmp or svg file, or - for PNG on standard output.\n{n}, {n:4} and {title} "
                "stand for a level's number and title")
        .skinOption()
        .text("--level", &Arguments::level, "LIST",
              "7, 3-9, 1,4,10-12 or all; by default all if OUT has a field, else 1")
        .tile()
        .choice("--filter", &Arguments::filter,
                {{"auto", Filter::Auto}, {"smooth", Filter::Smooth}, {"nearest", Filter::Nearest}},
                "How tiles are scaled; auto keeps pixel art crisp")
        .number("--margin", to.margin, "CELLS", 0, limits::boardSide, "Background around the board")
        .backdrop()
        .text("--moves", &Arguments::moves, "LURD", "Draw the position after these moves")
        .number("--jobs", to.jobs, "N", 1, 1024, "Pictures drawn at once; by default one for each core")
        .choice("--compression", &Arguments::compression,
                {{"fast", Compression::Fast}, {"small", Compression::Small}}, "For PNG; by default fast")
        .examples({"render starter --level 1 -o level.png",
                   "render levels.sok --skin pixel --tile 32 -o 'out/{n:3} {title}.png'",
                   "render starter --moves RR --background none -o position.svg"});
    Syntax(app, invocation, "animate", "Draw a solution as a GIF or APNG", animateCommand)
        .levels()
        .output("A gif or apng file")
        .skinOption()
        .level()
        .text("--moves", &Arguments::moves, "LURD", "By default the level's first saved solution")
        .tile()
        .backdrop()
        .number("--speed", to.pace.movesPerSecond, "MOVES_PER_S", 0.1, 1000.0, "By default 8")
        .number("--steps", to.pace.framesPerMove, "FRAMES_PER_MOVE", 1, 1000, "By default 4")
        .examples({"animate starter --level 6 --tile 48 -o solution.gif",
                   "animate starter --moves 3R --speed 2 -o start.apng"});
    Syntax(app, invocation, "gallery", "Make a web page of a collection, to look at or to play",
           galleryCommand)
        .levels()
        .output("The folder for index.html and its files")
        .flag("--play", &Arguments::play, "Make the levels playable. --skin may then be given several times")
        .skinOptions()
        .tile("A tile's width; by default 32, and less for huge levels. With --play, the skin's own")
        .examples(
            {"gallery starter -o site", "gallery starter -o site --play --skin warehouse --skin pixel"});
}

void addInspectingCommands(CLI::App& app, Invocation& invocation) {
    Syntax(app, invocation, "info", "Show what a skin or a level file holds", infoCommand)
        .files("FILE", "A skin or levels, by path or name", 1)
        .encoding()
        .grid()
        .json()
        .examples({"info warehouse", "info starter --json"});
    Syntax(app, invocation, "check", "Find the faults in skins and level files", checkCommand)
        .files("FILE", "Skins or levels, by path or name", 1 << 20)
        .encoding()
        .grid()
        .json()
        .flag("--strict", &Arguments::strict, "Fail on warnings too")
        .examples({"check my.skn", "check --strict --json skins/*.skn"});
    Syntax(app, invocation, "preview", "Draw a contact sheet of a skin", previewCommand)
        .skin()
        .output("A png, jpg, webp or bmp file")
        .examples({"preview warehouse -o sheet.png"});
    Syntax(app, invocation, "skins", "List the bundled and installed skins", listSkinsCommand)
        .json()
        .examples({"skins", "skins install my.skn"})
        .subcommand("install", "Copy a skin, with its images, into your data folder", installSkinCommand)
        .skin()
        .force()
        .examples({"skins install my.skn"});
}

void addAuthoringCommands(CLI::App& app, Invocation& invocation) {
    Syntax(app, invocation, "new", "Start a skin: a strip to paint over, and a guide to it", newCommand)
        .text("OUT", &Arguments::output, "", "The .skn file to make", true)
        .choice("--template", &Arguments::kind,
                {{"simple", Template::Simple}, {"connected", Template::Connected}, {"full", Template::Full}},
                "7 tiles (the default); with joining walls; with every pose too")
        .number("--tile", invocation.arguments.tile, "PX", smallestTemplateTile, largestTemplateTile,
                "By default 64")
        .description()
        .force()
        .examples({"new my.skn --template connected --tile 48"});
    Syntax(app, invocation, "pack", "Embed a skin's images", packCommand)
        .skin()
        .output("A .skn file")
        .examples({"pack my.skn -o release/my.skn"});
    Syntax(app, invocation, "unpack", "Write a skin's images as files", unpackCommand)
        .skin()
        .output("A .skn file; with --tiles, a folder")
        .flag("--tiles", &Arguments::tiles, "Write one PNG for each element, for `build`")
        .examples({"unpack warehouse -o mine.skn", "unpack warehouse --tiles -o tiles"});
    Syntax(app, invocation, "convert", "Convert a skin to another format", convertCommand)
        .skin()
        .output(listOfFormats(
                    [](const SkinFormat& format) {
                        return qformat(".{} ({})", format.extension(), format.label);
                    },
                    ", ")
                    .c_str())
        .text("--to", &Arguments::format,
              listOfFormats([](const SkinFormat& format) { return QString(format.name); }, "|").c_str(),
              "By default the format of OUT's extension")
        .tile()
        .text("--levels", &Arguments::levels, "LEVELS",
              "For Tiled: write a map of a level too. OUT may then be a .tmx, or a .tmj with the set in it")
        .level()
        .examples({"convert warehouse --tile 64 -o sheet.png", "convert sheet.png -o sheet.skn",
                   "convert pixel -o pixel.tsx --levels starter --level 3",
                   "convert pixel -o map.tmj --levels starter", "convert warehouse -o atlas.json"});
}

void addArtCommands(CLI::App& app, Invocation& invocation) {
    Syntax(app, invocation, "cells", "Show the sprites that can be picked from some art", cellsCommand)
        .files("SOURCE", "A sheet, an atlas (XML or JSON), a Tiled .tsx, a folder or a zip", 1)
        .text("-o,--output", &Arguments::output, "OUT", "Draw them, labelled, as png, jpg, webp or bmp")
        .force()
        .slicing()
        .json()
        .examples({"cells sheet.png -o cells.png", "cells sprites.xml --json"});
    Syntax(app, invocation, "build", "Make a skin from a sheet, an atlas, a folder or a zip", buildCommand)
        .files("SOURCE",
               "The art, and then any KEY=PICK. A pick is column,row or a name;\nA+B+C are frames, and "
               ":flip, :cw, :ccw and :half turn one",
               1 << 10)
        .output("A .skn file")
        .slicing()
        .parsed("--key", invocation.arguments.keyColour, parseColour, "RRGGBB",
                "six hex digits, such as FF00FF", "Make this colour see-through")
        .text("--base", &Arguments::skin, "SKIN", "A skin that supplies what is not picked")
        .flag("--join", &Arguments::join,
              "Make sixteen walls from Wall, or from Wall_0, Wall_A, Wall_5, Wall_F and Wall_Fill")
        .tile("The tile's size; by default the floor's")
        .description()
        .encoding()
        .examples({"build tiles -o mine.skn --title 'My Skin'",
                   "build sheet.png --cell 32 -o mine.skn Floor=0,0 Goal=1,0 Wall=2,0 Pack=3,0 Man=0,1",
                   "build pack.zip --base pixel --join -o mine.skn Wall=bricks"});
    Syntax(app, invocation, "capture", "Make a skin from a screenshot of a level", captureCommand)
        .files("PICTURE", "A screenshot of the level at its start", 1)
        .text("--levels", &Arguments::levels, "LEVELS", "The level file or bundled collection", true)
        .encoding()
        .level()
        .tile()
        .description()
        .output("A .skn file")
        .examples({"capture shot.png --levels levels.sok --level 3 -o mine.skn"});
}

std::optional<Shard> parseShard(const QString& text) {
    const Shard shard{text.section('/', 0, 0).toInt(), text.section('/', 1).toInt()};
    return shard.first >= 1 && shard.first <= shard.of ? std::optional(shard) : std::nullopt;
}

/// What solve and optimize have in common.
void addSearchOptions(Syntax& syntax, Arguments& to) {
    syntax.levels()
        .text("--level", &Arguments::level, "LIST", "7, 3-9, 1,4,10-12 or all (the default)")
        .number("--time", to.seconds, "S", 0.001, 1e7, "For each level; by default 10")
        .number("--memory", to.memoryMebibytes, "MIB", 1, 1 << 24, "For the whole run; by default 2048")
        .number("--jobs", to.jobs, "N", 1, 1024, "Threads; by default one for each core")
        .parsed("--shard", to.shard, parseShard, "K/N",
                "two numbers such as 2/8, the first from 1 to the second",
                "Take every Nth level from the Kth")
        .text("-o,--output", &Arguments::output, "OUT",
              "Write the collection with the solutions added, as SOK")
        .force()
        .json();
}

void addLevelCommands(CLI::App& app, Invocation& invocation) {
    const std::vector<std::pair<std::string, std::optional<Metric>>> metrics{{"moves", Metric::Moves},
                                                                             {"pushes", Metric::Pushes}};
    Syntax(app, invocation, "edit", "Make levels, with a live verdict from the solver", editCommand)
        .levels(false)
        .level()
        .skinOption()
        .examples({"edit", "edit mine.sok --level 3"});
    Syntax solve(app, invocation, "solve", "Find solutions, or prove that there are none", solveCommand);
    addSearchOptions(solve, invocation.arguments);
    solve.choice("--optimal", &Arguments::metric, metrics, "Find a shortest solution, which takes far longer")
        .text("--moves", &Arguments::moves, "LURD", "Go on from the position after these moves")
        .flag("--strict", &Arguments::strict, "Fail unless every level is solved")
        .examples({"solve starter", "solve levels.sok --time 60 -o solved.sok",
                   "solve starter --level 3 --optimal pushes --json"});
    Syntax optimize(app, invocation, "optimize", "Shorten saved solutions", optimizeCommand);
    addSearchOptions(optimize, invocation.arguments);
    optimize.choice("--by", &Arguments::metric, metrics, "What to save first; by default moves")
        .examples({"optimize solved.sok --by pushes -o shorter.sok"});
    Syntax(app, invocation, "levels", "Convert, merge and sort level files, and remove duplicates",
           levelsCommand)
        .files("LEVELS", "Level files or bundled collections", 1 << 20)
        .output("A sok, xsb, txt or slc file")
        .encoding()
        .text("--level", &Arguments::level, "LIST", "7, 3-9, 1,4,10-12 or all (the default)")
        .flag("--dedupe", &Arguments::dedupe, "Keep the first of each same level, with the solutions of all")
        .choice("--sort", &Arguments::sort, {{"title", "title"}, {"size", "size"}, {"boxes", "boxes"}},
                "By default the order stays")
        .examples({"levels mine.sok -o mine.slc", "levels a.sok b.xsb --dedupe --sort boxes -o all.sok"});
}

void addPlayingCommands(CLI::App& app, Invocation& invocation) {
    Syntax(app, invocation, "play", "Play Sokoban in any skin", playCommand)
        .levels(false)
        .level()
        .skinOption()
        .examples({"play", "play levels.sok --level 12 --skin pixel"});
    Syntax(app, invocation, "studio", "Make a skin, and see it in play as you work", studioCommand)
        .skin(false)
        .examples({"studio", "studio my.skn", "studio sprites.zip"});
    Syntax solutions(app, invocation, "solutions", "Exchange your saved solutions with other programs",
                     nullptr);
    solutions.needsSubcommand().examples({"solutions export -o solved.sok", "solutions import solved.sok"});
    solutions.subcommand("export", "Write your solutions, with their boards", exportSolutionsCommand)
        .output("A .sok file")
        .flag("--all", &Arguments::all, "Every solution and snapshot, not only the best")
        .examples({"solutions export -o solved.sok"});
    solutions.subcommand("import", "Keep the solutions in a level file that replay", importSolutionsCommand)
        .levels()
        .examples({"solutions import solved.sok"});
}

/// Newer versions of CLI11 would reflow the examples.
template <class Formatter>
void keepFootersAsWritten(Formatter& formatter) {
    if constexpr (requires { formatter.enable_footer_formatting(false); })
        formatter.enable_footer_formatting(false);
}

/// Stops once `wanted` is among them, because describing them all takes a millisecond of every start.
void addCommands(CLI::App& app, Invocation& invocation, const std::string& wanted) {
    for (const auto add : {addPlayingCommands, addLevelCommands, addPictureCommands, addInspectingCommands,
                           addArtCommands, addAuthoringCommands})
        if (app.get_subcommands([&](CLI::App* command) { return command->get_name() == wanted; }).empty())
            add(app, invocation);
}

} // namespace

std::variant<Invocation, ExitCode> parseArguments(int argc, char** argv) {
    Invocation invocation;
    CLI::App app("Play, solve, make and publish Sokoban levels, in any skin.", "sknkit");
    app.set_version_flag("--version", "sknkit " SKNKIT_VERSION);
    app.require_subcommand(0, 1);
    // On Windows too, a word that starts with a slash is a path.
    app.allow_windows_style_options(false);
    keepFootersAsWritten(*app.get_formatter());
    app.footer(
        "Examples:\n  sknkit play\n  sknkit render starter --level 1 -o level.png\n  sknkit check my.skn\n\n"
        "`sknkit COMMAND --help` shows a command's options and more examples.");
    addCommands(app, invocation, argc > 1 ? argv[1] : "");
    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& done) {
        app.exit(done);
        return ExitCode::Done;
    } catch (const CLI::ParseError& error) {
        const std::vector<CLI::App*> chosen = app.get_subcommands();
        report(wrongUsage(qformat("{}; see `sknkit {}--help`", error.what(),
                                  chosen.empty() ? "" : chosen.front()->get_name() + ' '))
                   .value());
        return ExitCode::WrongUsage;
    }
    if (invocation.command != nullptr)
        return invocation;
    std::cerr << app.help();
    return ExitCode::WrongUsage;
}

} // namespace skn
