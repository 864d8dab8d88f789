#pragma once

#include "app/widgets/worker.hpp"
#include "generator/generator.hpp"
#include "skin/skin.hpp"

#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QListWidget>
#include <QProgressBar>
#include <QVBoxLayout>

namespace skn {

/// Makes levels in the background, and shows each as it comes, to choose from. Closing it ends the work.
class MadeLevelsDialog : public QDialog {
public:
    MadeLevelsDialog(QWidget& parent, const QString& title, Skin skin, int columns);

    /// For the wishes, above the levels.
    QVBoxLayout& header() { return *header_; }
    QListWidget& list() { return *list_; }
    QDialogButtonBox& buttons() { return *buttons_; }
    /// One that closes the dialog with this result, and can be pressed while some level is selected.
    QPushButton* addChoice(const char* name, const QString& caption, int result);

    /// The levels join those that are shown already. Each series has a seed of its own.
    void make(Wish wish, int count);
    std::vector<MadeLevel> selected() const;

private:
    void makeNext(const std::shared_ptr<Generator>& generator);
    void show(const MadeLevel& level, const Wish& wish);

    Skin skin_;
    std::vector<MadeLevel> levels_;
    int missed_ = 0;
    QVBoxLayout* header_;
    QListWidget* list_;
    QProgressBar* progress_;
    QLabel* status_;
    QDialogButtonBox* buttons_;
    Worker worker_;
};

} // namespace skn
