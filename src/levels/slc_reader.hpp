#pragma once

#include "io/result.hpp"
#include "levels/budget.hpp"
#include "levels/legend.hpp"
#include "levels/level.hpp"

namespace skn {

/// The encoding that the XML declaration names; empty if the bytes are to decide.
QString declaredEncoding(const QByteArray& bytes);

/// Reads the XML level format of Sokoban for Windows. A non-empty `encoding` overrides the one that the XML
/// names.
Result<Collection> readSlc(const QByteArray& bytes, const QString& encoding, const QString& file,
                           ExpansionBudget& budget, Diagnostics& diagnostics, const Legend& legend = {});

} // namespace skn
