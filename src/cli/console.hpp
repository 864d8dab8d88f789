#pragma once

#include "cli/command.hpp"
#include "export/batch.hpp"

#include <QElapsedTimer>
#include <QJsonObject>

namespace skn {

/// An error that ends the program with ExitCode::WrongUsage.
inline Failure wrongUsage(QString message) {
    return fail(Code::Usage, {}, std::move(message));
}

/// A line of the result, on standard output. Like all that follows, it lets no control character through.
void printLine(const QString& line);
void printJson(const QJsonObject& object);
QString jsonLine(const QJsonObject& object);
/// {"levels": [...]}, a line for each, so that no document of them all is held in memory.
template <class Results, class JsonOf>
void printLevelsJson(const Results& results, JsonOf jsonOf) {
    printLine(R"({"levels":[)");
    for (const auto& result : results)
        printLine(jsonLine(jsonOf(result)) + (&result == &results.back() ? "" : ","));
    printLine("]}");
}

enum class WithCode { No, Yes };
/// On standard error.
void report(const Diagnostic& diagnostic, WithCode withCode = WithCode::No);
void note(const QString& text);
/// Whether a command's result holds the titles and names of its input.
enum class UsesText { No, Yes };
/// The errors, and the warnings that change a result.
void report(const Diagnostics& diagnostics, UsesText usesText = UsesText::Yes);
/// Reports the errors of a batch.
ExitCode finishBatch(const std::vector<Diagnostic>& errors);

/// Shows on a terminal how far long work has come, and leaves no trace.
class ProgressBar {
public:
    ProgressBar();
    ~ProgressBar();
    Q_DISABLE_COPY_MOVE(ProgressBar)

    Progress callback();

private:
    void show(qsizetype done, qsizetype total);
    void clear();

    QElapsedTimer sinceShown_;
    bool onTerminal_;
    bool visible_ = false;
};

} // namespace skn
