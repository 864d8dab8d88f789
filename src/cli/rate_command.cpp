#include "cli/commands.hpp"
#include "cli/findings_options.hpp"
#include "cli/search_batch.hpp"
#include "game/level_figures.hpp"
#include "levels/level_files.hpp"

#include <QJsonArray>

namespace skn {
namespace {

struct RatedLevel {
    const Level* level = nullptr;
    Rating rating;
};

QStringList reasonsOf(const RatedLevel& rated) {
    if (rated.rating.verdict.result == Verdict::Result::Unplayable)
        return {whyUnplayable(*rated.level)};
    QStringList reasons;
    for (const Rating::Reason reason : rated.rating.reasons)
        reasons << reasonText(reason);
    return reasons;
}

QJsonObject ratingJson(const RatedLevel& rated) {
    const Rating& rating = rated.rating;
    QJsonObject object{{"number", rated.level->number},
                       {"title", rated.level->title},
                       {"result", resultName(rating.verdict.result)},
                       {"difficulty", rating.tenths ? QJsonValue(*rating.tenths / 10.0) : QJsonValue()},
                       {"pushes", rating.isSolved() ? QJsonValue(rating.pushes()) : QJsonValue()},
                       {"optimal", rating.verdict.optimal},
                       {"reasons", QJsonArray::fromStringList(reasonsOf(rated))}};
    const auto doublings = [](int term) { return std::round(term / 2.56) / 100; };
    if (rating.tenths)
        object["terms"] = QJsonObject{{"careless", doublings(rating.terms.careless)},
                                      {"patient", doublings(rating.terms.patient)},
                                      {"walking", doublings(rating.terms.walking)},
                                      {"tangle", doublings(rating.terms.tangle)}};
    return object;
}

QString ratingLine(const RatedLevel& rated) {
    const Rating& rating = rated.rating;
    QString result = resultName(rating.verdict.result);
    if (rating.isSolved())
        result = qformat("{}, {}{}", difficultyText(*rating.tenths), rating.verdict.optimal ? "" : "at most ",
                         counted(rating.pushes(), "push"));
    else if (rating.tenths)
        result = qformat("{} or more, {}", difficultyText(*rating.tenths), result);
    return (QStringList(qformat("{}: {}", numberedTitle(rated.level->number, rated.level->title), result))
            << reasonsOf(rated))
        .join("; ");
}

class RateCommand final : public Command {
public:
    void describe(Syntax& syntax) override {
        options_.describe(syntax, batch_, "A SOK file to note the difficulties in");
        syntax.examples({"rate starter", "rate mine.sok -o mine.sok", "rate mine.sok --level 3 --json"});
    }

    Result<ExitCode> run() const override {
        SKN_TRY(opened, options_.open(batch_));
        std::vector<const Level*>& levels = opened->levels;
        const std::vector<RatedLevel> results = rateAll(levels, opened->file.get());
        // First of all, since whoever reads the output may be gone.
        const Status written = opened->finish();
        if (options_.json)
            printLevelsJson(results, ratingJson);
        if (results.size() < levels.size())
            note(qformat("stopped; {} of {} rated", results.size(), counted(std::ssize(levels), "level")));
        SKN_CHECK(written);
        return ExitCode::Done;
    }

private:
    std::vector<RatedLevel> rateAll(std::span<const Level* const> levels, FindingsFile* file) const {
        const bool printsLines = options_.printsLines();
        const Interruption interruption;
        const auto rateOne = [&](qsizetype index) -> std::optional<Rating> {
            Rating rating = rate(levels[index]->board, interruption.token());
            if (rating.verdict.reason == Verdict::Reason::Stopped)
                return std::nullopt;
            if (file != nullptr)
                file->add({.level = levels[index], .rating = rating});
            return rating;
        };
        std::vector<RatedLevel> results;
        const auto take = [&](qsizetype index, Rating rating) {
            results.push_back({levels[index], std::move(rating)});
            if (printsLines)
                printLine(ratingLine(results.back()));
            std::fflush(stdout);
        };
        ProgressBar bar;
        runInOrder(std::ssize(levels), batch_.threads(), interruption.token(), rateOne, take,
                   printsLines ? Progress() : bar.callback());
        return results;
    }

    FindingsOptions options_;
    LevelBatch batch_;
};

} // namespace

std::unique_ptr<Command> rateCommand() {
    return std::make_unique<RateCommand>();
}

} // namespace skn
