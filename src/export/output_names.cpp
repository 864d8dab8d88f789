#include "export/output_names.hpp"

#include "io/files.hpp"

#include <QRegularExpression>

namespace skn {
namespace {

const QRegularExpression& nameField() {
    static const QRegularExpression field(R"(\{(?:(title)|n(?::(\d{1,2}))?)\})");
    return field;
}

/// Compiling the expressions would be a noticeable part of the time of one picture.
bool isPlain(const QString& pattern) {
    return !pattern.contains('{');
}

} // namespace

bool hasNameField(const QString& pattern) {
    return !isPlain(pattern) && pattern.contains(nameField());
}

QString unknownNameField(const QString& pattern) {
    static const QRegularExpression braces(R"(\{[\w:]*\}(?=[^/]*$))");
    return isPlain(pattern) ? QString() : braces.match(QString(pattern).remove(nameField())).captured();
}

QString OutputNames::expand(int number, const QString& title) const {
    QString path;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : nameField().globalMatch(pattern_)) {
        path += pattern_.sliced(copied, match.capturedStart() - copied);
        path += match.hasCaptured(1) ? title
                                     : QString::number(number).rightJustified(match.captured(2).toInt(), '0');
        copied = match.capturedEnd();
    }
    return path + pattern_.sliced(copied);
}

QString OutputNames::pathFor(const Level& level) {
    if (isPlain(pattern_))
        return pattern_;
    if (!pattern_.contains("{title}"))
        return expand(level.number, {});
    for (QString title = safeFileName(level.title);; title += qformat("-{}", level.number)) {
        QString path = expand(level.number, title);
        const QString key = path.normalized(QString::NormalizationForm_C).toCaseFolded();
        if (!taken_.contains(key)) {
            taken_.insert(key);
            return path;
        }
    }
}

} // namespace skn
