#include "app/studio/problem_list.hpp"

#include "app/widgets/plain_text.hpp"

#include <QStyle>

namespace skn {
namespace {

/// A reader speaks of the file's text, which an artist who is still picking has never seen.
QString problemText(const Diagnostic& problem, const Skin& skin) {
    if (problem.code == Code::NoStrip && skin.tiles.empty())
        return i18n("The skin has no tiles yet");
    const std::optional<Slot> slot = slotOfKey(problem.place.key.toStdString());
    if (problem.code == Code::MissingKey && slot && std::ranges::count(neededSlots, *slot) > 0 &&
        !skin.resolve(*slot))
        return i18n("{} needs a tile", keyOf(*slot));
    return capitalised(problem.message);
}

} // namespace

ProblemList::ProblemList(StudioDocument& document) : document_(document) {
    setAccessibleName(i18n("Problems"));
    setWordWrap(true);
    setSpacing(2);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    connect(&document, &StudioDocument::problemsChanged, this, &ProblemList::refresh);
    connect(this, &QListWidget::itemClicked, this, &ProblemList::choose);
    connect(this, &QListWidget::itemActivated, this, &ProblemList::choose);
}

void ProblemList::refresh() {
    clear();
    for (const Diagnostic& problem : document_.problemsSoFar()) {
        const QIcon icon =
            style()->standardIcon(problem.severity == Severity::Error ? QStyle::SP_MessageBoxCritical
                                                                      : QStyle::SP_MessageBoxWarning);
        addItem(new QListWidgetItem(icon, problemText(problem, document_.skin())));
    }
    if (count() == 0)
        addItem(i18n("✓ No problems found"));
}

void ProblemList::choose(QListWidgetItem* item) {
    if (const int index = row(item); index < std::ssize(document_.problemsSoFar()))
        Q_EMIT chosen(document_.problemsSoFar()[index].place);
}

} // namespace skn
