#pragma once

#include "app/widgets/message_bar.hpp"
#include "app/widgets/worker.hpp"
#include "game/session.hpp"
#include "io/output.hpp"
#include "levels/level_options.hpp"

namespace skn {

/// Imports and exports solutions and snapshots, off the window's thread.
class SolutionFiles : public QObject {
    Q_OBJECT

public:
    SolutionFiles(Session& session, MessageBar& messages) : session_(session), messages_(messages) {}

    void importFrom(const QString& path, const LevelOptions& options, Whose whose);
    /// The user has agreed to replace what is at the path, but is asked again if work in it would be lost.
    void exportLevelTo(const QString& path);
    void exportAllTo(const QString& path);

    bool isBusy() const { return worker_.isBusy(); }

private:
    struct Outcome {
        QString report;
        /// Set for an export that has not been written, because of what `file` would then lose.
        std::optional<Diagnostic> loss;
        FileContent file;
        bool isImport = false;
    };
    using Job = std::function<Result<Outcome>(const std::stop_token&)>;

    static Result<Outcome> writeExport(const Collection& collection, const QString& path);
    void finish(const Result<Outcome>& outcome);
    bool mayReplace(const QString& path);
    void run(const QString& doing, const Job& job);

    Session& session_;
    MessageBar& messages_;
    Worker worker_;
};

} // namespace skn
