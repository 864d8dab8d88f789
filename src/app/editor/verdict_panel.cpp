#include "app/editor/verdict_panel.hpp"

#include "app/editor/kept_figures.hpp"
#include "app/editor/kept_moves.hpp"
#include "app/widgets/plain_text.hpp"
#include "app/widgets/theme.hpp"
#include "game/level_figures.hpp"
#include "sokoban/same_level.hpp"

#include <QDeadlineTimer>
#include <QVBoxLayout>

namespace skn {
namespace {

QString whyHard(const Rating& rating) {
    // They come in the order of how much they tell an author.
    constexpr std::size_t mostReasons = 3;
    QStringList reasons;
    for (const Rating::Reason reason :
         std::span(rating.reasons).first(std::min(mostReasons, rating.reasons.size())))
        reasons << reasonText(reason);
    //: A difficulty, and why the level is that hard.
    return reasons.isEmpty()
               ? difficultyCaption(rating)
               : i18n("{}: {}.", difficultyCaption(rating), joinedBy(QT_TR_NOOP("{}; {}"), reasons));
}

} // namespace

VerdictPanel::VerdictPanel(EditorDocument& document, LiveVerdict& verdict, const LevelRater& rater)
    : document_(document), verdict_(verdict), headline_(plainLabel({}, "title")),
      detail_(plainLabel({}, "soft")), difficulty_(plainLabel()), par_(plainLabel({}, "alarm")),
      parButton_(new QToolButton), remarks_(plainLabel({}, "alarm")) {
    headline_->setObjectName("verdict");
    difficulty_->setObjectName("difficulty");
    par_->setObjectName("par");
    parButton_->setObjectName("correctPar");
    remarks_->setObjectName("remarks");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    for (QLabel* label : {headline_, detail_, difficulty_, par_, remarks_}) {
        label->setWordWrap(true);
        label->setAlignment(Qt::AlignTop);
    }
    for (QLabel* label : {headline_, detail_, difficulty_})
        column->addWidget(label);
    par_->hide();
    parButton_->hide();
    // What lies below must not jump at every stroke.
    detail_->setMinimumHeight(3 * fontMetrics().lineSpacing() + 2);
    difficulty_->setMinimumHeight(4 * fontMetrics().lineSpacing() + 2);
    connect(&rater, &LevelRater::changed, this, &VerdictPanel::showFigures);
    connect(&document, &EditorDocument::textChanged, this, &VerdictPanel::showFigures);
    connect(parButton_, &QToolButton::clicked, this, &VerdictPanel::correctPar);
    connect(&verdict, &LiveVerdict::changed, this, &VerdictPanel::showVerdict);
    connect(&twinTimer_, &QTimer::timeout, this, &VerdictPanel::lookForTwin);
    connect(&document, &EditorDocument::levelChosen, remarks_, &QLabel::clear);
    connect(&document, &EditorDocument::boardChanged, this, [this] {
        compared_ = 0;
        twinTimer_.start(60);
    });
}

void VerdictPanel::addWarningsTo(QBoxLayout& column) {
    for (QWidget* widget : std::initializer_list<QWidget*>{par_, parButton_, remarks_})
        column.addWidget(widget);
}

void VerdictPanel::showVerdict() {
    // By LiveVerdict::State.
    constexpr std::array roles{"warning-title", "title", "good-title", "alarm-title", "title"};
    headline_->setText(verdict_.headline());
    setRole(*headline_, roles[static_cast<std::size_t>(verdict_.state())]);
    detail_->setText(verdict_.detail());
}

void VerdictPanel::showFigures() {
    const LevelTrace& trace = document_.draft().traces[document_.index()];
    const Rating* rating = trace.facts.rating.get();
    difficulty_->setText(rating && rating->tenths ? whyHard(*rating) : QString());

    const ParState state = parStateOf(document_.level(), trace);
    const std::optional<int> proved = provedParOf(trace.facts.verdict);
    par_->setVisible(state != ParState::Sound);
    parButton_->setVisible(state != ParState::Sound);
    const int noted = parOf(document_.level()).value_or(0);
    if (state == ParState::Sound)
        par_->clear();
    else if (proved)
        par_->setText(i18n("The par is {}, not {} as the notes say.", *proved, noted));
    else
        par_->setText(state == ParState::False ? i18n("The par of {} in the notes is false.", noted)
                                               : i18n("The par of {} was noted for another board.", noted));
    parButton_->setText(proved ? i18n("Correct the par") : i18n("Remove the par"));
}

void VerdictPanel::correctPar() {
    const int index = document_.index();
    document_.setNotes(parButton_->text(), {{index, withPar(document_.level().notes,
                                                            provedParOf(document_.factsOf(index).verdict))}});
}

void VerdictPanel::lookForTwin() {
    const int own = document_.index();
    const auto keyOf = [this](int index) { return levelKeyOf(document_.collection().levels[index].board); };
    // Two rooms that are still empty are nothing to warn of.
    const bool isLevel = verdict_.state() != LiveVerdict::State::Incomplete;
    twinTimer_.setInterval(0);
    for (const QDeadlineTimer slice(4); isLevel && compared_ < document_.count(); ++compared_) {
        if (slice.hasExpired())
            return;
        if (compared_ != own && document_.keyHashOf(compared_) == document_.keyHashOf(own) &&
            keyOf(compared_) == keyOf(own)) {
            showRemarks(compared_);
            return;
        }
    }
    showRemarks(std::nullopt);
}

void VerdictPanel::showRemarks(std::optional<int> twin) {
    twinTimer_.stop();
    QStringList remarks;
    if (twin)
        remarks << i18n("This is the same as level {}, {}.", *twin + 1,
                        quoted(document_.collection().levels[*twin].title));
    if (document_.level().board.isOpen())
        remarks << i18n("The wall has a gap. Enclose closes it.");
    if (const QStringList broken = brokenMovesOf(document_.level()); !broken.isEmpty())
        remarks << i18n("Broken, but kept: {}.", shortList(broken, 1));
    remarks_->setText(remarks.join('\n'));
}

} // namespace skn
