#pragma once

#include <sknkit/board.hpp>

namespace sknkit {

struct SKNKIT_API Collection {
    QString title;
    QString author;
    /// With the licence, if the file has one.
    QString notes;
    std::vector<Board> boards;
    /// What may not have been read as it was meant.
    std::vector<Diagnostic> warnings;

    /// A file of any format, a folder or a zip, or a bundled collection such as "starter". There is at least
    /// one board.
    static Result<Collection> load(const QString& pathOrName, const QString& encoding = {});
    static Result<Collection> fromText(const QString& text);

    /// Writes a new file, whole or not at all: SOK, or SLC for a name that ends so. Each level is written at
    /// its start, with its solutions and the moves made on it. Gives a warning for each thing that the format
    /// cannot hold.
    Result<std::vector<Diagnostic>> save(const QString& path, Existing existing = Existing::Refuse) const;
};

} // namespace sknkit
