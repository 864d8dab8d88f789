#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/qt_startup.hpp"
#include "io/system.hpp"

#include <QLoggingCategory>
#include <QThread>
#include <cstdio>

namespace {

using namespace skn;

ExitCode run(int argc, char** argv) {
    const auto parsed = commandFor(argc, argv);
    if (const auto* code = std::get_if<ExitCode>(&parsed))
        return *code;
    const Result<ExitCode> result = std::get<std::unique_ptr<Command>>(parsed)->run();
    if (result)
        return *result;
    report(result.error());
    return result.error().code == Code::Usage ? ExitCode::WrongUsage : ExitCode::Failed;
}

int failWith(const char* cause) {
    std::fprintf(stderr, "sknkit: error: %s\n", cause);
    return static_cast<int>(ExitCode::Failed);
}

} // namespace

int main(int argc, char** argv) {
    os::startProgram(argc, argv);
    rememberProgramName(argv[0]);
    // Whatever Qt's decoders would print, we report with its file and line.
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString& message) {
        if (type == QtFatalMsg)
            std::_Exit(failWith(qUtf8Printable(message)));
    });
    // Qt takes the first thread that uses it for the main one, which must not be one that ends early.
    QThread::currentThread();
    try {
        const ExitCode code = run(argc, argv);
        if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
            return failWith("cannot write to standard output");
        return static_cast<int>(code);
    } catch (const std::bad_alloc&) {
        return failWith("out of memory");
    } catch (const std::exception& error) {
        return failWith(error.what());
    }
}
