#include "cli/commands.hpp"
#include "cli/findings_file.hpp"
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
    return (QStringList(qformat("{}. {}: {}", rated.level->number, rated.level->title, result))
            << reasonsOf(rated))
        .join("; ");
}

class RateCommand final : public Command {
public:
    void describe(Syntax& syntax) override {
        levels_.describe(syntax);
        batch_.describe(syntax);
        output_.describe(syntax,
                         "A SOK file to note the difficulties in. A new one starts as a copy of LEVELS",
                         Need::Optional);
        addJson(syntax, json_);
        syntax.examples({"rate starter", "rate mine.sok -o mine.sok", "rate mine.sok --level 3 --json"});
    }

    Result<ExitCode> run() const override {
        if (output_.isStandardOutput() && json_)
            return wrongUsage("the levels and the JSON cannot both go to standard output");
        SKN_TRY(document, levels_.open());
        SKN_TRY(levels, batch_.levelsOf(document.collection));
        SKN_TRY(file, output_.path.isEmpty() ? nullptr : FindingsFile::open(output_, levels_, document));
        const std::vector<RatedLevel> results = rateAll(levels, file.get());
        // First of all, since whoever reads the output may be gone.
        const Status written = file ? file->finish() : Status();
        if (json_)
            printLevelsJson(results, ratingJson);
        if (results.size() < levels.size())
            note(qformat("stopped; {} of {} rated", results.size(), counted(std::ssize(levels), "level")));
        SKN_CHECK(written);
        return ExitCode::Done;
    }

private:
    std::vector<RatedLevel> rateAll(std::span<const Level* const> levels, FindingsFile* file) const {
        const bool printsLines = !json_ && !output_.isStandardOutput();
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

    LevelsInput levels_;
    LevelBatch batch_;
    OutputOption output_;
    bool json_ = false;
};

} // namespace

std::unique_ptr<Command> rateCommand() {
    return std::make_unique<RateCommand>();
}

} // namespace skn
