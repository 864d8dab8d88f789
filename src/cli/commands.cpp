// CLI11 is slow to compile, so this is the only file that includes it.

#include "cli/commands.hpp"

#include "cli/console.hpp"
#include "io/native_paths.hpp"

#include <CLI/CLI.hpp>

namespace skn {
namespace {

struct CommandEntry {
    std::string_view words;
    const char* summary;
    std::unique_ptr<Command> (*make)();
};

/// In the order of the help. A command of two words follows that of its first word.
const std::vector<CommandEntry> commandTable{
    {"play", "Play Sokoban in any skin", playCommand},
    {"studio", "Make a skin, and see it in play as you work", studioCommand},
    {"progress", "Show how much of each collection you have solved", progressCommand},
    {"solutions", "Exchange your saved solutions with other programs", solutionsCommand},
    {"solutions export", "Write your solutions, with their boards", exportSolutionsCommand},
    {"solutions import", "Keep the solutions in a level file that replay", importSolutionsCommand},
    {"solutions imports", "List what has been imported", listImportsCommand},
    {"solutions take-back", "Delete all that one import has brought", takeBackCommand},
    {"solutions mark", "Say whether an import's solutions are yours or references", markImportCommand},
    {"edit", "Make levels, with a live verdict from the solver", editCommand},
    {"solve", "Find solutions, or prove that there are none", solveCommand},
    {"optimize", "Shorten saved solutions", optimizeCommand},
    {"rate", "Say how hard levels are for a person", rateCommand},
    {"generate", "Make new levels, or harder variations of one", generateCommand},
    {"scan", "Read the level in a screenshot", scanCommand},
    {"levels", "Convert, merge and sort level files, and remove duplicates", levelsCommand},
    {"render", "Draw levels as pictures", renderCommand},
    {"animate", "Draw a solution as a GIF or APNG", animateCommand},
    {"gallery", "Make a web page of a collection, to look at or to play", galleryCommand},
    {"info", "Show what a skin or a level file holds", infoCommand},
    {"check", "Find the faults in skins and level files", checkCommand},
    {"preview", "Draw a contact sheet of a skin", previewCommand},
    {"skins", "List the bundled and installed skins", listSkinsCommand},
    {"skins install", "Copy a skin, with its images, into your data folder", installSkinCommand},
    {"cells", "Show the sprites that can be picked from some art", cellsCommand},
    {"build", "Make a skin from a sheet, an atlas, a folder or a zip", buildCommand},
    {"capture", "Make a skin from a screenshot of a level", captureCommand},
    {"new", "Start a skin: a strip to paint over, and a guide to it", newCommand},
    {"pack", "Embed a skin's images", packCommand},
    {"unpack", "Write a skin's images as files", unpackCommand},
    {"convert", "Convert a skin to another format", convertCommand},
};

class Cli11Syntax final : public Syntax {
public:
    explicit Cli11Syntax(CLI::App& app) : app_(app) {}

    void add(const Option& option) override {
        const auto store = [option](const std::vector<std::string>& words) {
            for (const std::string& word : words)
                if (!option.store(fromNativeBytes(word)))
                    throw CLI::ValidationError(
                        fmt::format("{} is \"{}\"; expected {}", option.name, word, option.expected));
        };
        const auto storeOne = [store](const std::string& word) { store({word}); };
        // A repeated option takes one word each time, so that LEVELS may follow it.
        CLI::Option* added =
            option.repeats
                ? app_.add_option_function<std::vector<std::string>>(option.name, store, option.help)
                      ->allow_extra_args(!option.name.starts_with('-'))
                : app_.add_option_function<std::string>(option.name, storeOne, option.help);
        added->type_name(option.kind)->required(option.need == Need::Required);
    }

    void flag(const char* name, bool& target, const char* help) override {
        app_.add_flag(name, target, help);
    }

    void examples(std::initializer_list<const char*> lines) override {
        app_.footer(
            fmt::format("Examples:\n  sknkit {}", fmt::join(lines.begin(), lines.end(), "\n  sknkit ")));
    }

private:
    CLI::App& app_;
};

/// Newer versions of CLI11 would reflow the examples.
template <class Formatter>
void keepFootersAsWritten(Formatter& formatter) {
    if constexpr (requires { formatter.enable_footer_formatting(false); })
        formatter.enable_footer_formatting(false);
}

std::map<const CLI::App*, std::unique_ptr<Command>> addCommands(CLI::App& app) {
    std::map<const CLI::App*, std::unique_ptr<Command>> commands;
    CLI::App* ofFirstWord = nullptr;
    for (const CommandEntry& entry : commandTable) {
        const std::size_t space = entry.words.find(' ');
        const bool isOneWord = space == std::string_view::npos;
        CLI::App* added = isOneWord ? app.add_subcommand(std::string(entry.words), entry.summary)
                                    : ofFirstWord->add_subcommand(std::string(entry.words.substr(space + 1)),
                                                                  entry.summary);
        if (isOneWord)
            ofFirstWord = added;
        Cli11Syntax syntax(*added);
        (commands[added] = entry.make())->describe(syntax);
    }
    return commands;
}

} // namespace

std::variant<std::unique_ptr<Command>, ExitCode> commandFor(int argc, char** argv) {
    CLI::App app("Play, solve, make and publish Sokoban levels, in any skin.", "sknkit");
    app.set_version_flag("--version", "sknkit " SKNKIT_VERSION);
    app.require_subcommand(0, 1);
    // On Windows too, a word that starts with a slash is a path.
    app.allow_windows_style_options(false);
    keepFootersAsWritten(*app.get_formatter());
    app.footer(
        "Examples:\n  sknkit play\n  sknkit render starter --level 1 -o level.png\n  sknkit check my.skn\n\n"
        "`sknkit COMMAND --help` shows a command's options and more examples.");
    auto commands = addCommands(app);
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
    const CLI::App* chosen = &app;
    while (!chosen->get_subcommands().empty())
        chosen = chosen->get_subcommands().front();
    if (chosen != &app)
        return std::move(commands.at(chosen));
    std::cerr << app.help();
    return ExitCode::WrongUsage;
}

} // namespace skn
