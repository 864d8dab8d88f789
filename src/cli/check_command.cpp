#include "authoring/check.hpp"
#include "authoring/file_kind.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/option_advice.hpp"
#include "cli/options.hpp"
#include "formats/skin_files.hpp"
#include "levels/level_checks.hpp"
#include "levels/level_document.hpp"
#include "levels/level_files.hpp"

#include <QJsonArray>
#include <algorithm>

namespace skn {
namespace {

std::vector<Diagnostic> checkFile(const QString& path, const ReadOptions& options, const QString& legend) {
    if (meansSkin(path, options.encoding))
        return checkSkin(path, options);
    Diagnostics diagnostics;
    const Result<Collection> collection = loadLevels(path, {options.encoding, legend}, diagnostics);
    // A file that is neither gets the messages of what its name says it is.
    if (!collection && !levelFormatOf(path) && path != "-")
        return checkSkin(path, options);
    if (collection)
        checkLevels(*collection, diagnostics);
    else
        diagnostics.add(collection.error());
    std::vector<Diagnostic> all = diagnostics.all();
    std::ranges::stable_sort(all, {}, [](const Diagnostic& each) {
        return std::pair(each.code == Code::TooManyMessages, each.place.line);
    });
    return all;
}

QJsonObject checkJson(const QString& path, const std::vector<Diagnostic>& diagnostics) {
    QJsonArray list;
    for (const Diagnostic& each : diagnostics)
        list.append(QJsonObject{{"severity", each.severityName()},
                                {"code", toQString(nameOf(each.code))},
                                {"line", each.place.line},
                                {"message", withAdvice(each).message}});
    return {{"path", path}, {"diagnostics", list}};
}

void printCheck(const QString& path, const std::vector<Diagnostic>& diagnostics, qsizetype errors) {
    for (const Diagnostic& each : diagnostics)
        report(each, WithCode::Yes);
    printLine(diagnostics.empty() ? path + ": ok"
                                  : qformat("{}: {}, {}", path, counted(errors, "error"),
                                            counted(std::ssize(diagnostics) - errors, "warning")));
    std::fflush(stdout);
}

class CheckCommand final : public Command {
public:
    void describe(Syntax& syntax) override {
        syntax.texts("FILE", files_, "", "Skins or levels, by path or name", Need::Required);
        addEncoding(syntax, options_.encoding);
        addLegend(syntax, legend_);
        addGrid(syntax, options_.grid);
        addJson(syntax, json_);
        syntax.flag("--strict", strict_, "Fail on warnings too");
        syntax.examples({"check my.skn", "check --strict --json skins/*.skn"});
    }

    Result<ExitCode> run() const override {
        QJsonArray files;
        bool failed = false;
        for (const QString& path : files_) {
            const std::vector<Diagnostic> diagnostics = checkFile(path, options_, legend_);
            const qsizetype errors = std::ranges::count(diagnostics, Severity::Error, &Diagnostic::severity);
            failed = failed || errors > 0 || (strict_ && !diagnostics.empty());
            if (json_)
                files.append(checkJson(path, diagnostics));
            else
                printCheck(path, diagnostics, errors);
        }
        if (json_)
            printJson({{"files", files}});
        return failed ? ExitCode::Failed : ExitCode::Done;
    }

private:
    QStringList files_;
    ReadOptions options_;
    QString legend_;
    bool json_ = false;
    bool strict_ = false;
};

} // namespace

std::unique_ptr<Command> checkCommand() {
    return std::make_unique<CheckCommand>();
}

} // namespace skn
