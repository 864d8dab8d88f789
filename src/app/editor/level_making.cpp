#include "app/editor/level_making.hpp"

#include "app/editor/editor_window.hpp"
#include "app/editor/made_levels_dialog.hpp"
#include "app/widgets/layouts.hpp"
#include "app/widgets/plain_text.hpp"
#include "game/level_figures.hpp"
#include "levels/level_files.hpp"

#include <QCheckBox>
#include <QGridLayout>
#include <QPushButton>
#include <QSpinBox>

namespace skn {
namespace {

/// The fields of a Wish, and how many levels to make.
class WishForm : public QWidget {
public:
    WishForm() {
        boxes_->setSpecialValueText(i18n("Any"));
        auto* grid = new QGridLayout(this);
        grid->setContentsMargins({});
        const auto addField = [&](int row, int column, const QString& caption,
                                  std::initializer_list<QWidget*> fields) {
            grid->addWidget(plainLabel(caption), row, 2 * column, Qt::AlignRight);
            grid->addLayout(rowOf(fields), row, 2 * column + 1);
            for (QWidget* field : fields)
                field->setAccessibleName(caption);
        };
        addField(0, 0, i18n("Levels"), {count_});
        addField(1, 0, i18n("Boxes"), {boxes_});
        addField(0, 1, i18n("Largest size"), {width_, height_});
        addField(1, 1, i18n("Difficulty"), {least_, most_});
        addField(0, 2, i18n("Seconds a level"), {effort_});
        grid->addWidget(hardest_, 1, 4, 1, 2);
        for (QWidget* end : {least_, most_})
            connect(hardest_, &QCheckBox::toggled, end, &QWidget::setDisabled);
    }

    int count() const { return qRound(count_->value()); }
    Wish wish() const {
        Wish wish{.size = Cell{qRound(width_->value()), qRound(height_->value())},
                  .effort = effort_->value()};
        if (boxes_->value() > 0)
            wish.boxes = qRound(boxes_->value());
        const std::array ends{qRound(10 * least_->value()), qRound(10 * most_->value())};
        if (!hardest_->isChecked())
            wish.difficulty = {std::ranges::min(ends), std::ranges::max(ends)};
        return wish;
    }

private:
    static QDoubleSpinBox* field(const char* name, double value, double least, double most,
                                 int decimals = 0) {
        auto* box = new QDoubleSpinBox;
        box->setObjectName(name);
        box->setDecimals(decimals);
        box->setRange(least, most);
        box->setSingleStep(decimals > 0 ? 0.5 : 1);
        box->setValue(value);
        return box;
    }

    QDoubleSpinBox* count_ = field("count", 8, 1, 500);
    QDoubleSpinBox* boxes_ = field("boxes", 0, 0, Wish::mostBoxes);
    QDoubleSpinBox* width_ = field("width", Wish::usualSide, 5, 18);
    QDoubleSpinBox* height_ = field("height", Wish::usualSide, 5, 18);
    QDoubleSpinBox* least_ = field("least", 3, 0, 10, 1);
    QDoubleSpinBox* most_ = field("most", 5, 0, 10, 1);
    QDoubleSpinBox* effort_ = field("effort", 1, 0.1, 600, 1);
    QCheckBox* hardest_ = new QCheckBox(i18n("As hard as it can"));
};

QString harderIntroduction(const BoardFacts& facts, Area kept) {
    QStringList sentences;
    if (facts.rating && facts.rating->isSolved())
        sentences << i18n("The level has a difficulty of {} now.", difficultyText(*facts.rating->tenths));
    sentences << i18n("Frames mark what has changed.")
              << (kept.isEmpty() ? i18n("To keep a part as it is, select it first.")
                                 : i18n("The selected part stays as it is."));
    return sentences.join(' ');
}

} // namespace

void offerHarderLevels(EditorWindow& window) {
    EditorDocument& document = window.document();
    if (const QString why = whyUnplayable(document.level()); !why.isEmpty()) {
        window.messages().showUntilDismissed(i18n("The level cannot be played yet: {}.", why));
        return;
    }
    constexpr int variations = 4;
    constexpr int addAsCopy = QDialog::Accepted + 1;
    const Level original = document.level();
    Wish wish{.original = document.sketch(), .kept = window.tools().selection()};
    MadeLevelsDialog dialog(window, i18n("Make harder"), window.skin().skin(), 2);
    QLabel* introduction = plainLabel(harderIntroduction(document.factsOf(document.index()), wish.kept));
    introduction->setWordWrap(true);
    dialog.header().addWidget(introduction);
    dialog.addChoice("replace", i18n("Replace the level"), QDialog::Accepted)->setDefault(true);
    dialog.addChoice("add", i18n("Add as a new level"), addAsCopy);
    QObject::connect(&dialog.list(), &QListWidget::itemDoubleClicked, &dialog, &QDialog::accept);
    QObject::connect(dialog.buttons().addButton(i18n("Search longer"), QDialogButtonBox::ResetRole),
                     &QPushButton::clicked, &dialog, [&] {
                         wish.effort *= 2;
                         dialog.make(wish, variations);
                     });
    dialog.make(wish, variations);
    const int choice = dialog.exec();
    const std::vector<MadeLevel> chosen = dialog.selected();
    if (choice == QDialog::Rejected || chosen.empty())
        return;
    // If the file was read again meanwhile, the current level is not the one to replace.
    if (choice == QDialog::Accepted && document.sketch() == wish.original) {
        document.setSketch(i18n("Make harder"), chosen.front().sketch);
        return;
    }
    Level level = levelOf(chosen.front(), original.title + " (harder)");
    level.author = original.author;
    document.addLevels(i18n("Make harder"), {level}, EditorDocument::Sample::Stays);
}

void offerNewLevels(EditorWindow& window) {
    MadeLevelsDialog dialog(window, i18n("Generate levels"), window.skin().skin(), 4);
    auto* form = new WishForm;
    auto* start = new QPushButton(i18n("Generate"));
    start->setObjectName("start");
    dialog.header().addLayout(rowOf({form, nullptr, start}));
    dialog.list().setSelectionMode(QAbstractItemView::MultiSelection);
    dialog.addChoice("add", i18n("Add the selected levels"), QDialog::Accepted);
    start->setDefault(true);
    QObject::connect(start, &QPushButton::clicked, &dialog,
                     [&] { dialog.make(form->wish(), form->count()); });
    if (dialog.exec() == QDialog::Rejected)
        return;
    EditorDocument& document = window.document();
    std::vector<Level> levels;
    const int before = document.holdsOnlySample() ? 0 : document.count();
    for (const MadeLevel& made : dialog.selected()) {
        levels.push_back(levelOf(made, qformat("Level {}", before + levels.size() + 1)));
        levels.back().author = document.collection().author;
    }
    document.addLevels(i18n("Generate"), std::move(levels));
}

} // namespace skn
