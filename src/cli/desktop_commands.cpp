#include "cli/commands.hpp"
#include "cli/inputs.hpp"
#include "cli/qt_startup.hpp"
#include "io/system.hpp"

#include <QStandardPaths>

namespace skn {
namespace {

using DesktopOptions = std::initializer_list<std::pair<const char*, QString>>;

Result<ExitCode> startDesktopApp(const char* mode, const QString& file, DesktopOptions options) {
    const auto application = startCoreApplication();
    QString program = QStandardPaths::findExecutable("sknkit-gui", {QCoreApplication::applicationDirPath()});
    if (program.isEmpty())
        program = QStandardPaths::findExecutable("sknkit-gui");
    if (program.isEmpty())
        return fail(Code::NoDesktopApp, {},
                    "the desktop app is not installed; install the package sknkit-gui, or draw pictures with "
                    "`sknkit render`");
    QStringList words(mode);
    for (const auto& [option, value] : options)
        if (!value.isEmpty())
            words << qformat("--{}={}", option, value);
    if (!file.isEmpty())
        words << "--" << file;
    const Result<int> status = os::handOverTo(program, words);
    if (!status)
        return fail(Code::NoDesktopApp, {program}, "cannot start the desktop app: " + status.error().message);
    return static_cast<ExitCode>(*status);
}

QString gridText(const SkinInput& skin) {
    return skin.options.grid ? qformat("{}", *skin.options.grid) : QString();
}

/// The game and the editor, which take the same options.
class LevelWindowCommand final : public Command {
public:
    LevelWindowCommand(const char* mode, const char* example) : mode_(mode), example_(example) {}

    void describe(Syntax& syntax) override {
        levels_.describe(syntax, Need::Optional);
        addOneLevel(syntax, level_);
        skin_.describeAsOption(syntax);
        syntax.examples({mode_, example_});
    }

    Result<ExitCode> run() const override {
        return startDesktopApp(mode_, levels_.source,
                               {{"level", level_.value_or("")},
                                {"encoding", levels_.options.encoding},
                                {"legend", levels_.options.legend},
                                {"skin", skin_.name},
                                {"skin-encoding", skin_.options.encoding},
                                {"grid", gridText(skin_)}});
    }

private:
    const char* mode_;
    const char* example_;
    LevelsInput levels_;
    std::optional<QString> level_;
    SkinInput skin_;
};

class StudioCommand final : public Command {
public:
    void describe(Syntax& syntax) override {
        skin_.describe(syntax, Need::Optional);
        syntax.examples({"studio", "studio my.skn", "studio sprites.zip"});
    }

    Result<ExitCode> run() const override {
        return startDesktopApp("studio", skin_.name,
                               {{"encoding", skin_.options.encoding}, {"grid", gridText(skin_)}});
    }

private:
    SkinInput skin_;
};

} // namespace

std::unique_ptr<Command> playCommand() {
    return std::make_unique<LevelWindowCommand>("play", "play levels.sok --level 12 --skin pixel");
}

std::unique_ptr<Command> editCommand() {
    return std::make_unique<LevelWindowCommand>("edit", "edit mine.sok --level 3");
}

std::unique_ptr<Command> studioCommand() {
    return std::make_unique<StudioCommand>();
}

} // namespace skn
