#include "app/widgets/site_publisher.hpp"

#include "app/widgets/file_choice.hpp"
#include "app/widgets/question.hpp"
#include "export/site/site.hpp"

#include <QDesktopServices>
#include <QDir>
#include <QUrl>

namespace skn {

SitePublisher::SitePublisher(QWidget& window, MessageBar& messages)
    : QObject(&window), window_(window), messages_(messages) {
    connect(&worker_, &Worker::progressed, &messages_, &MessageBar::showBriefly);
}

void SitePublisher::publish(const Collection& collection, const Skin& skin, const QStringList& inputs) {
    // Two jobs must not write one folder.
    if (worker_.isBusy()) {
        messages_.showBriefly(i18n("The last site is still being written."));
        return;
    }
    const std::optional<PublishingChoice> choice =
        askWhatToPublish(window_, collection, skin.description, choice_);
    if (!choice)
        return;
    choice_ = *choice;
    const QString folder = askForFolder(window_, FileKind::Sites, i18n("Choose a folder for the site"));
    if (folder.isEmpty())
        return;
    folder_ = folder;
    messages_.showBriefly(i18n("Writing the site"));
    const auto write = [collection = choice_.withSolutions ? collection : withoutSaves(collection), skin,
                        options =
                            SiteOptions{.folder = folder, .inputs = inputs, .withHints = choice_.withHints}](
                           const std::stop_token& stop, const Worker::Report& report) {
        const auto progress = [&](qsizetype done, qsizetype total) {
            report(i18n("Writing the site: step {} of {}", done, total));
        };
        Outcome outcome;
        outcome.errors = writeSite(collection, {&skin, 1}, options, outcome.warnings, stop, progress);
        return outcome;
    };
    worker_.start(write, [this](const Outcome& outcome) { finish(outcome); });
}

void SitePublisher::publish(const Collection& collection, const LoadedSkin& skin, const QString& levelsPath) {
    // Copied, since the skin may be read again while a dialog is open.
    const Skin checked = skin.skin;
    const QStringList inputs = skin.files() << levelsPath;
    if (mayCopy(window_, skin.refuseOutsideImages()))
        publish(collection, checked, inputs);
}

void SitePublisher::finish(const Outcome& outcome) {
    if (!outcome.errors.empty()) {
        messages_.showUntilDismissed(
            i18n("{}. Choose another folder for the site.", MessageBar::describe(outcome.errors.front())));
        return;
    }
    const QString page = QDir(folder_).absoluteFilePath("index.html");
    if (!QDesktopServices::openUrl(QUrl::fromLocalFile(page))) {
        messages_.showUntilDismissed(i18n("The site is written, but no browser opened it: {}", page));
        return;
    }
    messages_.showBriefly(i18n("The site is in {}. Copy that folder to any web server.", folder_));
    messages_.showUntilDismissed(outcome.warnings);
}

} // namespace skn
