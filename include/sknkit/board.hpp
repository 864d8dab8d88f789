#pragma once

#include <sknkit/result.hpp>

#include <QSize>
#include <QStringList>

#include <memory>
#include <vector>

namespace sknkit {

/// A level's title and position, with the way that the man last moved. A value that is cheap to copy.
class SKNKIT_API Board {
public:
    /// Every level of an XSB, SOK or SLC file, or of a bundled collection such as "starter". There is at
    /// least one. `encoding` is needed only for text that is neither Unicode nor Latin-1.
    static Result<std::vector<Board>> load(const QString& pathOrName, const QString& encoding = {});
    /// The first level in a text such as "#####\n#@$.#\n#####".
    static Result<Board> fromText(const QString& text);

    QString title() const;
    /// In cells: the smallest rectangle around all that is not blank.
    QSize size() const;
    /// Plain XSB, without trailing blanks.
    QStringList rows() const;
    /// Why the level cannot be played; empty if it can.
    QStringList problems() const;
    /// A box has been pushed, and every box is on a goal.
    bool isSolved() const;

    /// The position after moves in LURD form, where run lengths are allowed and letter case does not matter.
    Result<Board> afterMoves(const QString& lurd) const;

private:
    friend class Skin;
    friend struct BoardAccess;
    struct Data;
    explicit Board(Data data);

    std::shared_ptr<const Data> data_;
};

} // namespace sknkit
