#include "support/program.hpp"

#include <QJsonDocument>
#include <QProcess>

namespace skn::test {

QJsonObject Outcome::json() const {
    return QJsonDocument::fromJson(out).object();
}

QString programPath() {
    return PROGRAM_PATH;
}

Outcome WithProgram::run(const QString& program, const QStringList& arguments,
                         const QByteArray& input) const {
    if (onWindows && !program.endsWith(".exe"))
        skipRestOfTest("it needs the Unix program " + program);
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
        environment.remove(name);
    environment.insert("LC_ALL", "C");
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(path({}));
    process.start(program, arguments);
    process.write(input);
    process.closeWriteChannel();
    const bool finished = process.waitForFinished(500'000) && process.exitStatus() == QProcess::NormalExit;
    Outcome outcome{finished ? process.exitCode() : -1, process.readAllStandardOutput(),
                    QString::fromUtf8(process.readAllStandardError())};
    // A sanitizer exits with 1 too, which would pass for a refusal.
    EXPECT_FALSE(outcome.err.contains("Sanitizer") || outcome.err.contains("runtime error:"))
        << outcome.err.toStdString();
    return outcome;
}

Outcome WithProgram::ok(const QStringList& arguments) const {
    Outcome outcome = sknkit(arguments);
    EXPECT_EQ(outcome.status, 0) << arguments.join(' ').toStdString() << '\n' << outcome.err.toStdString();
    return outcome;
}

} // namespace skn::test
