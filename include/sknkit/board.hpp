#pragma once

#include <sknkit/result.hpp>

#include <QPoint>
#include <QSize>
#include <QStringList>

#include <memory>
#include <optional>
#include <vector>

namespace sknkit {

/// A level, and the moves that have been made on it. A value that is cheap to copy. Cells count from 0 at the
/// top left.
class SKNKIT_API Board {
public:
    /// Every level of an XSB, SOK or SLC file, or of a bundled collection such as "starter". There is at
    /// least one. `encoding` is needed only for text that is neither Unicode nor Latin-1. Collection::load()
    /// also gives the warnings.
    static Result<std::vector<Board>> load(const QString& pathOrName, const QString& encoding = {});
    /// The first level in a text such as "#####\n#@$.#\n#####".
    static Result<Board> fromText(const QString& text);

    QString title() const;
    QString author() const;
    QString notes() const;
    Board withText(const QString& title, const QString& author = {}, const QString& notes = {}) const;
    /// Those that came with the level, from its start.
    QStringList solutions() const;

    /// In cells: the smallest rectangle around all that is not blank.
    QSize size() const;
    /// Plain XSB, without trailing blanks.
    QStringList rows() const;
    /// Why the level cannot be played; empty if it can.
    QStringList problems() const;
    /// A box has been pushed, and every box is on a goal.
    bool isSolved() const;

    /// These are in reading order.
    std::vector<QPoint> walls() const;
    std::vector<QPoint> goals() const;
    std::vector<QPoint> boxes() const;
    /// Nothing unless there is exactly one.
    std::optional<QPoint> man() const;
    /// The boxes to blame if the position is lost. It misses some lost positions, but never accuses a
    /// solvable one.
    std::vector<QPoint> lostBoxes() const;

    /// The moves so far, with capitals for pushes.
    QString lurd() const;
    /// The position after moves in LURD form, where run lengths are allowed and letter case does not matter.
    Result<Board> afterMoves(const QString& lurd) const;
    Result<Board> undone(int moves = 1) const;
    /// These two give the moves, if there is a way: a shortest walk, and a way for one box by the fewest
    /// pushes.
    std::optional<QString> walkPath(QPoint target) const;
    std::optional<QString> pushPath(QPoint box, QPoint target) const;

private:
    friend struct Access;
    struct Data;
    explicit Board(Data data);

    std::shared_ptr<const Data> data_;
};

} // namespace sknkit
