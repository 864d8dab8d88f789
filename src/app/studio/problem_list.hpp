#pragma once

#include "app/studio/studio_document.hpp"

#include <QListWidget>

namespace skn {

/// What `check` finds, kept up to date.
class ProblemList : public QListWidget {
    Q_OBJECT

public:
    explicit ProblemList(StudioDocument& document);

Q_SIGNALS:
    void chosen(const skn::Place& place);

private:
    void refresh();
    void choose(QListWidgetItem* item);

    StudioDocument& document_;
};

} // namespace skn
