#include "io/translation.hpp"

#include <QCoreApplication>

#include <limits>

namespace skn {
namespace {

/// A translation whose braces do not fit the arguments gives way to the English.
QString filledOr(const QString& pattern, std::string_view english, fmt::format_args args) {
    try {
        return QString::fromStdString(fmt::vformat(pattern.toStdString(), args));
    } catch (const fmt::format_error&) {
        return QString::fromStdString(fmt::vformat(english, args));
    }
}

QString withCount(const char* pattern, qint64 count) {
    return QString::fromUtf8(pattern).replace(QLatin1StringView("%n"), QString::number(count));
}

} // namespace

QString translation::fill(const char* english, fmt::format_args args) {
    return filledOr(translated(english), english, args);
}

QString translation::fillPlural(const char* one, const char* many, qint64 count, fmt::format_args args) {
    const QString english = withCount(count == 1 ? one : many, count);
    // Qt counts in an int, and returns the text that it was given if it has no translation.
    const bool fits = count >= 0 && count <= std::numeric_limits<int>::max();
    const QString found =
        fits ? QCoreApplication::translate(context, many, nullptr, static_cast<int>(count)) : english;
    return filledOr(found == withCount(many, count) ? english : found, english.toStdString(), args);
}

QString translated(const char* english) {
    return QCoreApplication::translate(translation::context, english);
}

QString joinedBy(Phrase<QString&, const QString&> phrase, const QStringList& items) {
    QString text = items.value(0);
    for (qsizetype index = 1; index < items.size(); ++index)
        text = i18n(phrase, text, items[index]);
    return text;
}

QString allOf(const QStringList& clauses) {
    return joinedBy(QT_TR_NOOP("{}, and {}"), clauses);
}

QString shortList(const QStringList& names, qsizetype mostListed) {
    const QString listed = names.mid(0, mostListed).join(", ");
    return names.size() > mostListed ? i18np("{} and %n more", names.size() - mostListed, listed) : listed;
}

} // namespace skn
