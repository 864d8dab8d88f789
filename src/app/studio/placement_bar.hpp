#pragma once

#include "app/studio/readings.hpp"
#include "app/studio/studio_document.hpp"

#include <QButtonGroup>
#include <QCheckBox>
#include <QFrame>
#include <QLabel>
#include <QToolButton>

namespace skn {

/// Brings what is in hand into the skin. Where that took a guess, it then shows the other choices until the
/// next edit. The placing and any change of mind are one step of the history.
class PlacementBar : public QFrame {
    Q_OBJECT

public:
    explicit PlacementBar(StudioDocument& document);

    /// One sprite, or several as the element's frames.
    void place(Slot slot, const Result<Hand>& hand);
    void place(BlockUse use, const Result<Hand>& hand);
    void insertFrames(Slot slot, int before, const Result<Hand>& hand);

    void chooseNext();
    void toggleFit();

private:
    /// `subjects` are the elements that may come to be larger than their cell.
    void begin(const QString& step, const Result<Readings>& readings, const std::vector<Slot>& subjects);
    void choose(int choice, Sizing sizing);
    bool apply(int choice, Sizing sizing);
    void showChoices();
    void showChosen();

    StudioDocument& document_;
    QLabel* remark_;
    QButtonGroup buttons_;
    QToolButton* more_;
    QCheckBox* fit_;

    QString step_;
    Readings readings_;
    std::optional<SknFile> before_;
    int placings_ = 0;
    int choice_ = 0;
    Sizing sizing_ = Sizing::Stand;
    bool isApplying_ = false;
};

} // namespace skn
