#include "vision/capture/pieces.hpp"

#include "skin/cut_out.hpp"
#include "skin/pixels.hpp"
#include "vision/capture/stand_ins.hpp"

namespace skn::vision {
namespace {

class PieceTaker {
public:
    PieceTaker(const ShownBoard& shown, Draft& draft) : shown_(shown), draft_(draft), skin_(draft.skin) {
        for (const Slot slot :
             {Slot::Floor, Slot::Goal, Slot::Pack, Slot::PackGoal, Slot::Man, Slot::ManGoal})
            seen_[slot] = shown.cells.medianOf(shown.cellsOf(slot));
    }

    void takeGround() {
        if (has(Slot::Floor))
            skin_.assign(Slot::Floor, seen_[Slot::Floor]);
        else
            draft_.compose(
                Slot::Floor, plainFloor(has(Slot::Man) ? seen_[Slot::Man] : seen_[Slot::ManGoal]),
                QT_TR_NOOP(
                    "the picture shows no {} of its own, so it was composed from the colour around the man"));
        if (has(Slot::Goal))
            skin_.assign(Slot::Goal, seen_[Slot::Goal]);
        else
            draft_.compose(
                Slot::Goal, markedAsGoal(skin_.imageOf(Slot::Floor)),
                QT_TR_NOOP(
                    "the picture shows no {} of its own, so it was composed from the floor with a mark"));
    }

    void takeBoxes() {
        const QImage box = freed(has(Slot::Pack) ? Slot::Pack : Slot::PackGoal);
        if (has(Slot::Pack))
            skin_.assign(Slot::Pack, box);
        else
            draft_.compose(
                Slot::Pack, faded(box),
                QT_TR_NOOP(
                    "the picture shows no {} of its own, so it was composed from the box on a goal, faded"));
        if (has(Slot::PackGoal) && !hidesItsGoal())
            skin_.assign(Slot::PackGoal, onItsGoal(Slot::PackGoal));
        else
            draft_.compose(
                Slot::PackGoal, markedAsGoal(box),
                QT_TR_NOOP(
                    "the picture shows no {} of its own, so it was composed from the box with a mark"));
    }

    void takeMan() {
        if (has(Slot::Man)) {
            skin_.assign(Slot::Man, freed(Slot::Man));
            draft_.compose(Slot::ManGoal, skin_.imageOf(Slot::Man),
                           QT_TR_NOOP("the picture shows no {} of its own, so it was composed from the man, "
                                      "cut out of the floor"));
        } else {
            skin_.assign(Slot::ManGoal, onItsGoal(Slot::ManGoal));
            draft_.compose(Slot::Man, freed(Slot::ManGoal),
                           QT_TR_NOOP("the picture shows no {} of its own, so it was composed from the man, "
                                      "cut out of his goal"));
        }
    }

private:
    bool has(Slot slot) const { return !seen_[slot].isNull(); }

    /// Whether the game draws a box on a goal like any other.
    bool hidesItsGoal() const {
        return has(Slot::Pack) && differenceOf(seen_[Slot::Pack], seen_[Slot::PackGoal]) <= shown_.noise / 2;
    }

    /// The piece without the ground that it stands on.
    QImage freed(Slot slot) const {
        const bool onGoal = (slot == Slot::PackGoal || slot == Slot::ManGoal) && has(Slot::Goal);
        return cutOut(seen_[slot], skin_.imageOf(onGoal ? Slot::Goal : Slot::Floor),
                      shown_.tolerance() * 100 / 255);
    }

    /// A goal that was made up must not show through the piece, which then keeps its ground.
    QImage onItsGoal(Slot slot) const { return has(Slot::Goal) ? freed(slot) : seen_[slot]; }

    const ShownBoard& shown_;
    Draft& draft_;
    Skin& skin_;
    PerSlot<QImage> seen_;
};

} // namespace

void takeGroundAndPieces(const ShownBoard& shown, Draft& draft) {
    PieceTaker taker(shown, draft);
    taker.takeGround();
    taker.takeBoxes();
    taker.takeMan();
}

} // namespace skn::vision
