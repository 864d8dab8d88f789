#pragma once

#include "io/message.hpp"

#include <QStringList>
#include <algorithm>
#include <functional>
#include <optional>
#include <vector>

namespace skn {

enum class Need { Optional, Required };

/// Takes the description of one command's options. Each stores its value in a target, which the command
/// owns.
class Syntax {
public:
    struct Option {
        /// Such as "--tile", "-o,--output", or "LEVELS" for a word that has no option before it.
        std::string name;
        std::string kind; ///< What the help shows for the value.
        std::string help;
        /// Says whether it took the value.
        std::function<bool(const QString&)> store;
        std::string expected; ///< For the message if it did not.
        Need need = Need::Optional;
        bool repeats = false;
    };

    virtual ~Syntax() = default;
    virtual void add(const Option& option) = 0;
    virtual void flag(const char* name, bool& target, const char* help) = 0;
    virtual void examples(std::initializer_list<const char*> lines) = 0;

    template <class Target>
    void text(const char* name, Target& target, const std::string& kind, const std::string& help,
              Need need = Need::Optional) {
        const auto store = [&target](const QString& value) {
            target = value;
            return true;
        };
        add({.name = name, .kind = kind, .help = help, .store = store, .need = need});
    }

    void texts(const char* name, QStringList& target, const char* kind, const char* help, Need need) {
        const auto store = [&target](const QString& value) {
            target << value;
            return true;
        };
        add({.name = name, .kind = kind, .help = help, .store = store, .need = need, .repeats = true});
    }

    /// An option whose value is refused unless `parse` gives something for it.
    template <class Target, class Parse>
    void parsed(const char* name, Target& target, Parse parse, const std::string& kind,
                const std::string& expected, const char* help) {
        const auto store = [parse, &target](const QString& text) {
            const auto value = parse(text);
            if (value)
                target = *value;
            return value.has_value();
        };
        add({.name = name, .kind = kind, .help = help, .store = store, .expected = expected});
    }

    template <class Target, class Number>
    void number(const char* name, Target& target, const char* kind, Number least, Number most,
                const char* help) {
        const auto parse = [=](const QString& text) {
            bool valid = false;
            const double read = text.toDouble(&valid);
            valid = valid && read >= least && read <= most && static_cast<Number>(read) == read;
            return valid ? std::optional(static_cast<Number>(read)) : std::nullopt;
        };
        parsed(name, target, parse, kind, fmt::format("a number from {} to {}", least, most), help);
    }

    template <class Value>
    void choice(const char* name, Value& target,
                std::vector<std::pair<const char*, std::type_identity_t<Value>>> choices, const char* help) {
        QStringList words;
        for (const auto& each : choices)
            words << each.first;
        const auto parse = [=](const QString& text) {
            const qsizetype index = words.indexOf(text.toLower());
            return index < 0 ? std::nullopt : std::make_optional<Value>(choices[index].second);
        };
        const std::string listed = words.join('|').toStdString();
        parsed(name, target, parse, listed, listed, help);
    }
};

} // namespace skn
