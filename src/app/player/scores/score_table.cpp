#include "app/player/scores/score_table.hpp"

#include "app/player/scores/optimize_dialog.hpp"
#include "app/player/scores/score_text.hpp"
#include "app/widgets/layouts.hpp"
#include "app/widgets/message_bar.hpp"
#include "app/widgets/plain_text.hpp"
#include "app/widgets/table.hpp"
#include "app/widgets/theme.hpp"
#include "app/widgets/worker.hpp"
#include "game/library/own_collections.hpp"
#include "io/text.hpp"
#include "levels/level_files.hpp"

#include <QDialog>
#include <QDialogButtonBox>

namespace skn {
namespace {

Table::Field scoreField(const std::optional<Bests>& bests, Metric metric) {
    if (!bests)
        return {};
    const Score score = bests->by(metric).score;
    return {shortScoreText(score), lengthBy(metric, score).first};
}

QString differenceText(Score difference) {
    const auto signedText = [](int number) {
        return number == 0 ? QString("0") : qformat("{:+}", number).replace('-', u'−');
    };
    return signedText(difference.moves) + '/' + signedText(difference.pushes);
}

std::optional<Score> differenceOf(const LevelScores& scores, Metric metric) {
    if (!scores.mine || !scores.known)
        return std::nullopt;
    const Score mine = scores.mine->by(metric).score;
    const Score known = scores.known->by(metric).score;
    return Score{mine.moves - known.moves, mine.pushes - known.pushes};
}

class ScoreTable final : public QDialog {
public:
    ScoreTable(QWidget& window, Session& session)
        : QDialog(&window), session_(session), collection_(session.sharedCollection()),
          metric_(metricChoice()), table_(new Table("Scores",
                                                    {"#", i18n("Level"), i18n("Mine"), i18n("Optimized"),
                                                     i18n("Best known"), i18n("Difference")},
                                                    1)),
          summary_(plainLabel(i18n("Reading the solutions..."), "soft")) {
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(i18n("Scores"));
        summary_->setObjectName("scoreSummary");
        summary_->setWordWrap(true);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
        auto* column = new QVBoxLayout(this);
        column->addLayout(rowOf(
            {plainLabel(singleLine(shownCollectionTitle(displayTitle(*collection_).left(200))), "title"),
             nullptr, plainLabel(i18n("Moves/pushes, best by"), "soft"), metric_}));
        column->addWidget(table_, 1);
        column->addWidget(summary_);
        column->addWidget(buttons);
        table_->setFocus();
        resizeWithinScreen(*this, QSize(760, 620).boundedTo(window.size()));
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(metric_, &QComboBox::currentIndexChanged, this, &ScoreTable::fill);
        connect(table_, &Table::activated, this, [this] {
            if (session_.sharedCollection() == collection_)
                session_.goTo(table_->currentId());
            accept();
        });
        read();
    }

private:
    void read() {
        worker_.start(
            [collection = collection_, &writer = session_.progress().writer()](const std::stop_token& stop,
                                                                               const Worker::Report&) {
                return writer.storeOnceWritten(stop).and_then(
                    [&](const auto& store) { return store->scoresOf(*collection, stop); });
            },
            [this](const Result<std::vector<LevelScores>>& scores) {
                if (!scores) {
                    summary_->setText(MessageBar::describe(scores.error()));
                    return;
                }
                scores_ = *scores;
                fill();
            });
    }

    void fill() {
        const Metric metric = metricOf(*metric_);
        std::vector<Table::Row> rows;
        rows.reserve(scores_.size());
        Score behind;
        int solved = 0;
        int compared = 0;
        for (const LevelScores& scores : scores_) {
            const Level& level = collection_->levels[rows.size()];
            Table::Field gap;
            if (const std::optional<Score> difference = differenceOf(scores, metric)) {
                const bool isAsGood = lengthBy(metric, *difference) <= std::pair(0, 0);
                gap = {differenceText(*difference), lengthBy(metric, *difference).first,
                       isAsGood ? themeColours().good : QColor()};
                behind = {behind.moves + difference->moves, behind.pushes + difference->pushes};
                ++compared;
            }
            solved += scores.mine ? 1 : 0;
            rows.push_back({Table::Field::number(level.number), singleLine(shownLevelTitle(level).left(200)),
                            scoreField(scores.mine, metric), scoreField(scores.optimized, metric),
                            scoreField(scores.known, metric), gap});
        }
        table_->setRows(rows, table_->currentId() < 0 ? session_.index() : table_->currentId());
        summary_->setText(
            i18np("{} of %n level solved", "{} of %n levels solved", std::ssize(rows), solved) + "  ·  " +
            (compared == 0
                 ? i18n("To compare, import other people's solutions in the File menu.")
                 : i18np("The difference over %n level is {}.", "The difference over %n levels is {}.",
                         compared, differenceText(behind))));
    }

    Session& session_;
    std::shared_ptr<const Collection> collection_;
    QComboBox* metric_;
    Table* table_;
    QLabel* summary_;
    std::vector<LevelScores> scores_;
    Worker worker_;
};

} // namespace

void showScoreTable(QWidget& window, Session& session) {
    (new ScoreTable(window, session))->open();
}

} // namespace skn
