#include "authoring/check.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "formats/skin_files.hpp"
#include "io/option_advice.hpp"
#include "levels/level_checks.hpp"
#include "levels/level_document.hpp"
#include "levels/level_files.hpp"

#include <QJsonArray>

#include <algorithm>

namespace skn {
namespace {

std::vector<Diagnostic> checkFile(const QString& path, const Arguments& arguments) {
    const ReadOptions options{arguments.encoding, arguments.grid};
    if (namesSkin(path, arguments.encoding))
        return checkSkin(path, options);
    Diagnostics diagnostics;
    const Result<Collection> collection = loadLevels(path, {arguments.encoding}, diagnostics);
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

} // namespace

Result<ExitCode> checkCommand(const Arguments& arguments) {
    QJsonArray files;
    bool failed = false;
    for (const QString& path : arguments.files) {
        const std::vector<Diagnostic> diagnostics = checkFile(path, arguments);
        const qsizetype errors = std::ranges::count(diagnostics, Severity::Error, &Diagnostic::severity);
        failed = failed || errors > 0 || (arguments.strict && !diagnostics.empty());
        if (arguments.json)
            files.append(checkJson(path, diagnostics));
        else
            printCheck(path, diagnostics, errors);
    }
    if (arguments.json)
        printJson({{"files", files}});
    return failed ? ExitCode::Failed : ExitCode::Done;
}

} // namespace skn
