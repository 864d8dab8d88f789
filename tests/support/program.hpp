#pragma once

#include "support/files.hpp"

#include <QJsonArray>
#include <QJsonObject>

namespace skn::test {

struct Outcome {
    int status = -1; ///< -1 after a crash.
    QByteArray out;
    QString err;

    QJsonObject json() const;
};

QString programPath();

/// Runs programs as a user does: in the test's folder, with no display.
class WithProgram : public InFolder {
protected:
    Outcome run(const QString& program, const QStringList& arguments, const QByteArray& input = {}) const;
    Outcome sknkit(const QStringList& arguments, const QByteArray& input = {}) const {
        return run(programPath(), arguments, input);
    }
    /// Fails the test unless the status is 0.
    Outcome ok(const QStringList& arguments) const;
    /// A shell line in which $0 is sknkit.
    Outcome shell(const QString& line) const { return run("/bin/sh", {"-c", line, programPath()}); }
};

/// Debian's, for which Pillow is installed.
inline constexpr const char* python = "/usr/bin/python3";

} // namespace skn::test
