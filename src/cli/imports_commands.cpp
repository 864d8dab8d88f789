#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/options.hpp"
#include "cli/qt_startup.hpp"
#include "game/progress_store.hpp"

#include <QJsonArray>

namespace skn {
namespace {

const char* whoseName(Whose whose) {
    return whose == Whose::Mine ? "mine" : "reference";
}

class ListImportsCommand final : public Command {
public:
    void describe(Syntax& syntax) override {
        addJson(syntax, json_);
        syntax.examples({"solutions imports"});
    }

    Result<ExitCode> run() const override {
        const auto application = startCoreApplication();
        SKN_TRY(store, ProgressStore::open(ProgressStore::defaultPath()));
        SKN_TRY(imports, store->imports());
        json_ ? printAsJson(imports) : printAsTable(imports);
        return ExitCode::Done;
    }

private:
    static void printAsJson(const std::vector<Import>& imports) {
        QJsonArray list;
        for (const Import& each : imports)
            list.append(QJsonObject{{"number", each.number},
                                    {"file", each.file},
                                    {"date", each.date.toString(Qt::ISODate)},
                                    {"whose", whoseName(each.whose)},
                                    {"solutions", each.solutions},
                                    {"snapshots", each.snapshots}});
        printJson({{"imports", list}});
    }

    static void printAsTable(const std::vector<Import>& imports) {
        printLine("    #  Date        Whose      Solutions  Snapshots  File");
        for (const Import& each : imports)
            printLine(qformat("{:>5}  {:<10}  {:<9}  {:>9}  {:>9}  {}", each.number,
                              each.date.toLocalTime().date().toString(Qt::ISODate), whoseName(each.whose),
                              each.solutions, each.snapshots,
                              each.file.isEmpty() ? "(all that an earlier SknKit imported)" : each.file));
    }

    bool json_ = false;
};

/// A command on one import.
class ImportCommand : public Command {
public:
    void describe(Syntax& syntax) override {
        syntax.text("NUMBER", number_, "", "Of an import, as `solutions imports` lists it", Need::Required);
    }

    Result<ExitCode> run() const override {
        if (number_.toLongLong() < 1)
            return wrongUsage(
                qformat("NUMBER is {}; expected one that `sknkit solutions imports` lists", quoted(number_)));
        const auto application = startCoreApplication();
        SKN_TRY(store, ProgressStore::open(ProgressStore::defaultPath()));
        SKN_TRY(import, store->importNumbered(number_.toLongLong()));
        SKN_CHECK(change(*store, import));
        return ExitCode::Done;
    }

private:
    virtual Status change(ProgressStore& store, const Import& import) const = 0;

    QString number_;
};

class TakeBackCommand final : public ImportCommand {
public:
    void describe(Syntax& syntax) override {
        ImportCommand::describe(syntax);
        syntax.examples({"solutions take-back 2"});
    }

private:
    Status change(ProgressStore& store, const Import& import) const override {
        SKN_CHECK(store.takeBack(import));
        printLine(qformat("Took back {} and {}.", counted(import.solutions, "solution"),
                          counted(import.snapshots, "snapshot")));
        return {};
    }
};

class MarkCommand final : public ImportCommand {
public:
    void describe(Syntax& syntax) override {
        ImportCommand::describe(syntax);
        syntax.choice("--as", whose_, {{"mine", Whose::Mine}, {"reference", Whose::Reference}},
                      "Whose they are; by default reference");
        syntax.examples({"solutions mark 1 --as reference"});
    }

private:
    Status change(ProgressStore& store, const Import& import) const override {
        SKN_CHECK(store.setWhose(import, whose_));
        printLine(qformat("Marked {} as {}.", counted(import.solutions, "solution"),
                          whose_ == Whose::Mine ? "yours" : "references"));
        return {};
    }

    Whose whose_ = Whose::Reference;
};

} // namespace

std::unique_ptr<Command> listImportsCommand() {
    return std::make_unique<ListImportsCommand>();
}

std::unique_ptr<Command> takeBackCommand() {
    return std::make_unique<TakeBackCommand>();
}

std::unique_ptr<Command> markImportCommand() {
    return std::make_unique<MarkCommand>();
}

} // namespace skn
