#include "authoring/check.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "io/option_advice.hpp"

#include <QJsonArray>

#include <algorithm>

namespace skn {
namespace {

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
        const std::vector<Diagnostic> diagnostics = checkSkin(path, {arguments.encoding, arguments.grid});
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
