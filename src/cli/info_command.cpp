#include "authoring/file_kind.hpp"
#include "cli/commands.hpp"
#include "cli/descriptions.hpp"
#include "cli/inputs.hpp"

namespace skn {
namespace {

class InfoCommand final : public Command {
public:
    void describe(Syntax& syntax) override {
        syntax.text("FILE", file_, "", "A skin or levels, by path or name", Need::Required);
        addEncoding(syntax, options_.encoding);
        addLegend(syntax, legend_);
        addGrid(syntax, options_.grid);
        addJson(syntax, json_);
        syntax.examples({"info warehouse", "info starter --json"});
    }

    Result<ExitCode> run() const override {
        if (meansSkin(file_, options_.encoding)) {
            SKN_TRY(loaded, (SkinInput{file_, options_}.loadToDraw(UsesText::Yes)));
            json_ ? printJson(skinJson(loaded)) : printSkin(loaded);
        } else {
            SKN_TRY(collection, (LevelsInput{file_, {options_.encoding, legend_}}.load()));
            json_ ? printLevelsJson(collection) : printLevels(collection);
        }
        return ExitCode::Done;
    }

private:
    QString file_;
    ReadOptions options_;
    QString legend_;
    bool json_ = false;
};

} // namespace

std::unique_ptr<Command> infoCommand() {
    return std::make_unique<InfoCommand>();
}

} // namespace skn
