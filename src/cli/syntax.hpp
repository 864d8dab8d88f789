#pragma once

// CLI11 is slow to compile, so only arguments.cpp includes this.

#include "cli/arguments.hpp"
#include "formats/common/sheet_layout.hpp"
#include "io/limits.hpp"
#include "io/message.hpp"
#include "io/native_paths.hpp"

#include <CLI/CLI.hpp>

#include <algorithm>

namespace skn {

inline QString argumentText(const std::string& word) {
    return fromNativeBytes(word);
}

inline std::optional<QSize> parseCell(const QString& text) {
    const std::optional<QSize> cell =
        sheet::parseGrid(text.contains('x', Qt::CaseInsensitive) ? text : text + 'x' + text);
    return cell && std::max(cell->width(), cell->height()) <= limits::pictureSide ? cell : std::nullopt;
}

/// Adds the options of one command.
class Syntax {
public:
    Syntax(CLI::App& parent, Invocation& invocation, const char* name, const char* summary, Command command)
        : app_(*parent.add_subcommand(name, summary)), invocation_(invocation), to_(invocation.arguments) {
        // A subcommand's callback runs before its parent's.
        app_.callback([&invocation, command] {
            if (invocation.command == nullptr)
                invocation.command = command;
        });
    }

    Syntax subcommand(const char* name, const char* summary, Command command) {
        return {app_, invocation_, name, summary, command};
    }
    Syntax& needsSubcommand() {
        app_.require_subcommand(1);
        return *this;
    }

    Syntax& examples(std::initializer_list<const char*> lines) {
        app_.footer(
            fmt::format("Examples:\n  sknkit {}", fmt::join(lines.begin(), lines.end(), "\n  sknkit ")));
        return *this;
    }

    template <class Field>
    Syntax& text(const char* name, Field Arguments::*field, const char* kind, const char* help,
                 bool required = false) {
        const auto store = [&target = to_.*field](const std::string& value) { target = argumentText(value); };
        app_.add_option_function<std::string>(name, store, help)->type_name(kind)->required(required);
        return *this;
    }

    template <class Field, class Number>
    Syntax& number(const char* name, Field& target, const char* kind, Number least, Number most,
                   const char* help) {
        // Read by Qt, because CLI11 takes 010 for octal.
        const auto store = [=, &target](const std::string& value) {
            bool valid = false;
            const double read = QString::fromStdString(value).toDouble(&valid);
            if (!valid || !(read >= least && read <= most) || static_cast<Number>(read) != read)
                throw CLI::ValidationError(
                    fmt::format("{} is \"{}\"; expected a number from {} to {}", name, value, least, most));
            target = static_cast<Number>(read);
        };
        app_.add_option_function<std::string>(name, store, help)->type_name(kind);
        return *this;
    }

    template <class Value>
    Syntax& choice(const char* name, Value Arguments::*field,
                   std::vector<std::pair<std::string, Value>> choices, const char* help) {
        std::vector<std::string> words;
        std::ranges::transform(choices, std::back_inserter(words), &std::pair<std::string, Value>::first);
        const std::string listed = fmt::format("{}", fmt::join(words, "|"));
        const auto store = [=, &target = to_.*field](const std::string& value) {
            const auto found = std::ranges::find(words, CLI::detail::to_lower(value));
            if (found == words.end())
                throw CLI::ValidationError(fmt::format("{} is \"{}\"; expected {}", name, value, listed));
            target = choices[found - words.begin()].second;
        };
        app_.add_option_function<std::string>(name, store, help)->type_name(listed);
        return *this;
    }

    Syntax& flag(const char* name, bool Arguments::*field, const char* help) {
        app_.add_flag(name, to_.*field, help);
        return *this;
    }

    Syntax& files(const char* name, const char* help, int most) {
        const auto store = [&target = to_.files](const std::vector<std::string>& values) {
            std::ranges::transform(values, std::back_inserter(target), argumentText);
        };
        app_.add_option_function<std::vector<std::string>>(name, store, help)
            ->type_name("")
            ->required()
            ->expected(1, most)
            ->allow_extra_args(most > 1);
        return *this;
    }

    Syntax& levels(bool required = true) {
        return text("LEVELS", &Arguments::levels, "",
                    "A level file, - for standard input, or a bundled collection such as starter", required)
            .encoding();
    }
    Syntax& skin(bool required = true) {
        return text("SKIN", &Arguments::skin, "", skinHelp, required).encoding().grid();
    }
    Syntax& skinOption() { return text("--skin", &Arguments::skin, "SKIN", skinHelp).skinReading(); }
    Syntax& skinOptions() {
        const auto store = [&target = to_.skins](const std::vector<std::string>& values) {
            std::ranges::transform(values, std::back_inserter(target), argumentText);
        };
        // One word each time, so that LEVELS may follow it.
        app_.add_option_function<std::vector<std::string>>("--skin", store, skinHelp)
            ->type_name("SKIN")
            ->allow_extra_args(false);
        return skinReading();
    }
    Syntax& skinReading() {
        return text("--skin-encoding", &Arguments::skinEncoding, "NAME", "The text encoding of that skin")
            .grid();
    }
    Syntax& encoding() {
        return text("--encoding", &Arguments::encoding, "NAME",
                    "The file's text encoding, such as CP1252 or CP932");
    }
    Syntax& output(const char* help) {
        return text("-o,--output", &Arguments::output, "OUT", help, true).force();
    }
    Syntax& force() {
        return flag("--force", &Arguments::force, "Replace files that are not SknKit's own unchanged output");
    }
    Syntax& backdrop() {
        return choice("--background", &Arguments::backdrop,
                      {{"skin", Backdrop::Skin}, {"none", Backdrop::None}},
                      "none leaves the outside see-through");
    }
    Syntax& tile(const char* help = "A tile's width; by default the skin's own") {
        return number("--tile", to_.tile, "PX", 1, 1'000'000, help);
    }
    Syntax& level() { return text("--level", &Arguments::level, "N", "The level's number, from 1"); }
    Syntax& json() { return flag("--json", &Arguments::json, "Print JSON"); }
    Syntax& description() {
        return text("--title", &Arguments::title, "TEXT", "The skin's title")
            .text("--copyright", &Arguments::copyright, "TEXT", "Its author and licence");
    }

    /// An option whose value is refused unless `parse` takes it.
    template <class Value>
    Syntax& parsed(const char* name, std::optional<Value>& target,
                   std::optional<Value> (*parse)(const QString&), const char* kind, const char* expected,
                   const char* help) {
        const auto store = [=, &target](const std::string& value) {
            target = parse(QString::fromStdString(value));
            if (!target)
                throw CLI::ValidationError(fmt::format("{} is \"{}\"; expected {}", name, value, expected));
        };
        app_.add_option_function<std::string>(name, store, help)->type_name(kind);
        return *this;
    }

    Syntax& slicing() {
        return parsed("--cell", to_.slicing.cell, parseCell, "PX|WxH", "a size such as 32 or 32x48",
                      "The size of a sheet's cells; guessed if it is clear")
            .number("--margin", to_.slicing.margin, "PX", 0, limits::tileSide, "Around a sheet's cells")
            .number("--spacing", to_.slicing.spacing, "PX", 0, limits::tileSide, "Between a sheet's cells");
    }

    Syntax& grid() {
        return parsed("--grid", to_.grid, sheet::parseGrid, "COLSxROWS", "columns and rows, such as 4x6",
                      "The grid of a Common Skin Format sheet, if the guess is wrong");
    }

private:
    static constexpr const char* skinHelp = "A skin file in any format, or a name that `sknkit skins` lists";

    CLI::App& app_;
    Invocation& invocation_;
    Arguments& to_;
};

} // namespace skn
