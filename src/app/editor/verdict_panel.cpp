#include "app/editor/verdict_panel.hpp"

#include "app/editor/kept_moves.hpp"
#include "app/widgets/plain_text.hpp"
#include "sokoban/same_level.hpp"

#include <QDeadlineTimer>
#include <QVBoxLayout>

namespace skn {
namespace {

void setTextColour(QLabel& label, QColor colour) {
    QPalette palette = label.palette();
    palette.setColor(QPalette::WindowText, colour);
    label.setPalette(palette);
}

} // namespace

VerdictPanel::VerdictPanel(EditorDocument& document, LiveVerdict& verdict)
    : document_(document), verdict_(verdict), headline_(plainLabel({}, "title")),
      detail_(plainLabel({}, "soft")), remarks_(plainLabel({}, "alarm")) {
    headline_->setObjectName("verdict");
    remarks_->setObjectName("remarks");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    for (QLabel* label : {headline_, detail_, remarks_}) {
        label->setWordWrap(true);
        label->setAlignment(Qt::AlignTop);
        column->addWidget(label);
    }
    // What lies below must not jump at every stroke.
    detail_->setMinimumHeight(2 * fontMetrics().lineSpacing() + 2);
    connect(&verdict, &LiveVerdict::changed, this, &VerdictPanel::showVerdict);
    connect(&twinTimer_, &QTimer::timeout, this, &VerdictPanel::lookForTwin);
    connect(&document, &EditorDocument::levelChosen, remarks_, &QLabel::clear);
    connect(&document, &EditorDocument::boardChanged, this, [this] {
        compared_ = 0;
        twinTimer_.start(60);
    });
}

void VerdictPanel::showVerdict() {
    // By LiveVerdict::State.
    constexpr std::array<QRgb, 5> colours{0xffd640, 0xe8ebf0, 0x7fdc96, 0xff8f85, 0xe8ebf0};
    headline_->setText(verdict_.headline());
    setTextColour(*headline_, colours[static_cast<std::size_t>(verdict_.state())]);
    detail_->setText(verdict_.detail());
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
