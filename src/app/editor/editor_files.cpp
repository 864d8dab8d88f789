#include "app/editor/editor_files.hpp"

#include "app/editor/kept_figures.hpp"
#include "app/editor/kept_moves.hpp"
#include "app/widgets/file_choice.hpp"
#include "app/widgets/plain_text.hpp"
#include "app/widgets/question.hpp"
#include "app/widgets/reading_help.hpp"
#include "game/level_figures.hpp"
#include "io/image_types.hpp"

#include <QFileDialog>

namespace skn {

Status EditorFiles::open(const QString& source, const LevelOptions& options) {
    Diagnostics diagnostics;
    SKN_CHECK(document_.open(source, options, diagnostics));
    messages().showUntilDismissed(diagnostics);
    return {};
}

void EditorFiles::openChosen() {
    const QString path = askForFile(window(), FileKind::Levels, i18n("Open levels"), levelOrPictureFilter());
    // A picture's level joins the collection, so nothing is left.
    if (hasImageExtension(path))
        scanner_.scanFile(path);
    else if (!path.isEmpty() && mayLeave())
        openOrOfferHelp(Settings().recall(Settings::List::Collections, path));
}

void EditorFiles::openOrOfferHelp(const Source& source) {
    if (const Status opened = open(source.path, source.levelOptions()); !opened)
        showRefusal(messages(), opened.error(), source, [this](const Source& amended) {
            if (mayLeave())
                openOrOfferHelp(amended);
        });
}

QString EditorFiles::askForPath() {
    const QString suggestion = document_.hasHome() ? document_.path() : document_.name();
    QFileDialog dialog(&window(), i18n("Save the levels"));
    const QStringList filters{"SOK (*.sok *.xsb *.txt)", "SLC (*.slc)"};
    const auto follow = [&](const QString& filter) {
        dialog.setDefaultSuffix(filter == filters[1] ? "slc" : "sok");
    };
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.selectNameFilter(filters[document_.formatAt(suggestion) == LevelFormat::Slc ? 1 : 0]);
    follow(dialog.selectedNameFilter());
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, follow);
    return chooseIn(dialog, FileKind::Levels, suggestion).value(0);
}

void EditorFiles::prepareSaving(const QString& path, Diagnostics& warnings) {
    rater_.catchUp();
    // SLC has no place for a level's notes.
    if (document_.formatAt(path) != LevelFormat::Sok)
        return;
    const bool storesDifficulties = Settings().storesDifficulties();
    std::map<int, QString> notes = notesToUpdate(document_.draft(), storesDifficulties);
    // A save that will be refused must change nothing.
    if (Diagnostics ignored; !notes.empty() && document_.filesAt(path, ignored))
        document_.setNotes(i18n("Update pars and difficulties"), std::move(notes));
    if (const int unrated = rater_.unratedLevels(); storesDifficulties && unrated > 0)
        warnings.warn(Code::NotReached, {path},
                      i18np("%n level is not rated yet; save again later to store its difficulty",
                            "%n levels are not rated yet; save again later to store their difficulties",
                            unrated));
}

void EditorFiles::publish(const LoadedSkin& skin) {
    rater_.catchUp();
    if (const QString unsolvable = unsolvableLevelsText(document_.draft());
        !unsolvable.isEmpty() &&
        !agrees(window(), i18n("{}.\n\nPublish all the same?", capitalised(unsolvable))))
        return;
    Collection collection = document_.collection();
    collection.file = document_.name();
    for (int number = 0; Level & level : collection.levels) {
        // In the editor a level keeps the number that it had in the file, which ties it to its text.
        const LevelTrace& trace = document_.draft().traces[number];
        level.number = ++number;
        if (parStateOf(level, trace) != ParState::Sound)
            level.notes = withPar(level.notes, provedParOf(trace.facts.verdict));
        // A site must not offer a solution that an edit has broken.
        std::erase_if(level.saves, [&](const SavedMoves& save) { return isBroken(save, level.board); });
    }
    publisher_->publish(collection, skin, document_.path());
}

} // namespace skn
