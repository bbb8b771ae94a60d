#pragma once

#include "ui/common/tab.h"

#include <QKeySequence>

#include <functional>
#include <memory>

namespace napkin::ui {

class BoardView;
class CoachCard;
class GameFiles;
class Match;

class SproutsTab : public Tab {
    Q_OBJECT

public:
    explicit SproutsTab(QWidget* parent = nullptr);
    ~SproutsTab() override;

    QString title() const override { return tr("Sprouts"); }
    TabMenus menus() const override { return menus_; }
    QString help() const override;
    void saveInputs(QSettings& settings) const override;
    void restoreInputs(const QSettings& settings) override;

    void open(const QString& path);
    /// Asks the user, if leaving the game would lose it.
    bool mayDropGame();
    Match& match() { return *match_; }

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QAction* makeAction(const char* name, const QString& text, const QKeySequence& keys,
                        const std::function<void()>& perform);
    QAction* makeSwitch(const char* name, const QString& text, const QKeySequence& keys, bool on,
                        const std::function<void(bool)>& apply);
    QAction* separator();
    void makeFileMenu();
    void makeEditMenu(const CoachCard& coach);
    void makeViewMenu();
    QWidget* makeToolBar();
    void askForNewGame();

    std::unique_ptr<Match> match_;
    std::unique_ptr<GameFiles> files_;
    BoardView* view_;
    QAction* numbers_ = nullptr;
    /// The switches that come back at the next start, stored under their object names.
    QList<QAction*> preferences_;
    TabMenus menus_;
};

} // namespace napkin::ui
