#pragma once

#include "levels/level.hpp"

#include <QSet>
#include <QStringList>

namespace skn {

/// Whether a pattern has {n}, {n:WIDTH} or {title}.
bool hasNameField(const QString& pattern);
/// The first part in braces that is none of those, such as "{name}"; empty if there is none.
QString unknownNameField(const QString& pattern);

/// Makes the output paths of a batch.
class OutputNames {
public:
    explicit OutputNames(QString pattern) : pattern_(std::move(pattern)) {}

    /// A path that no earlier level got, even where letter case is ignored: a repeated title gets the level's
    /// number.
    QString pathFor(const Level& level);

private:
    QString expand(int number, const QString& title) const;

    QString pattern_;
    QSet<QString> taken_;
};

} // namespace skn
