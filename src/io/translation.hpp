#pragma once

#include "io/message.hpp"

#include <QStringList>

/// Texts for people, in the language of the installed translators. The command line installs none, and so
/// gets English. docs/languages.md says how to write them.
namespace skn {

/// An English text with a {} for each argument, checked at compile time. One that is not given straight to
/// i18n() or i18np() needs QT_TR_NOOP() around it, to be found for translation.
template <class... Args>
using Phrase = fmt::format_string<Args...>;

namespace translation {

inline constexpr const char* context = "SknKit";

QString fill(const char* english, fmt::format_args args);
QString fillPlural(const char* one, const char* many, qint64 count, fmt::format_args args);

template <class Pattern>
const char* literalOf(const Pattern& pattern) {
    // Before version 10, fmt has only the conversion.
    if constexpr (requires { pattern.get(); })
        return pattern.get().data();
    else
        return fmt::string_view(pattern).data();
}

} // namespace translation

/// qformat() of the phrase's translation, which may reorder the arguments as {1} and {0}.
template <class... Args>
QString i18n(Phrase<Args...> english, Args&&... args) {
    return translation::fill(translation::literalOf(english), fmt::make_format_args(args...));
}

/// The same in the plural form that `count` needs. %n stands for the count.
template <class... Args>
QString i18np(Phrase<Args...> one, Phrase<Args...> many, qint64 count, Args&&... args) {
    return translation::fillPlural(translation::literalOf(one), translation::literalOf(many), count,
                                   fmt::make_format_args(args...));
}

/// For a phrase that has one form in English, but may have more in another language.
template <class... Args>
QString i18np(Phrase<Args...> english, qint64 count, Args&&... args) {
    return i18np<Args...>(english, english, count, std::forward<Args>(args)...);
}

/// A text without arguments from a constant table, where QT_TR_NOOP() marks it.
QString translated(const char* english);

/// Joins each item to those before it by a phrase such as "{} or {}".
QString joinedBy(Phrase<QString&, const QString&> phrase, const QStringList& items);
/// Clauses that all hold.
QString allOf(const QStringList& clauses);
/// "a, b and 3 more".
QString shortList(const QStringList& names, qsizetype mostListed);

} // namespace skn
