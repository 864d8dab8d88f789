#pragma once

#include "levels/source_text.hpp"

#include <QStringList>

namespace skn {

/// The lines of `whole` that are not blank and touch none of the `taken` spans.
std::vector<Span> linesBetween(const SourceText& source, Span whole, std::vector<Span> taken);

/// Finds the lines of a file from which some notes were read.
class NoteLines {
public:
    NoteLines(const SourceText& source, const std::vector<Span>& candidates, const QString& notes);

    /// Changes the lines that differ. If that cannot be done, or `asBlock`, a comment block takes the place
    /// of them all. `at` is for notes where there were none.
    void edit(Splice& splice, const QString& notes, std::size_t at, bool asBlock) const;
    /// The candidates that the notes do not hold, as `::` lines.
    QString othersHidden() const;

private:
    bool editLines(Splice& splice, const QStringList& lines) const;

    const SourceText& source_;
    QStringList lines_;
    std::vector<Span> found_; ///< For each of those lines; empty if it is blank or was not found.
    std::vector<Span> marks_; ///< `Comment:` and `Comment-End:`.
    std::vector<Span> others_;
};

} // namespace skn
