"""Each way out as the command line words it: a command or an option to type."""

from scorekeeper.text.i18n import N_
from scorekeeper.text.ways_out import WayOut

WORDING = {
    WayOut.CORRECT_DATE: N_("If that is a slip, correct it with `scorekeeper edit --date`."),
    WayOut.UNDO_DELETE: N_("`scorekeeper undo --session {id}` brings it back."),
    WayOut.CHANGE_RULES: N_(
        "`scorekeeper edit --rule KEY=VALUE` changes this session's rules, and `scorekeeper rules GAME --save` the club's."
    ),
    WayOut.RELABEL: N_(
        "If that was a mistake, `scorekeeper club set --relabel` counts them in the new one."
    ),
    WayOut.DISCARD_TOURNAMENT: N_("To delete it with its results, add --discard."),
    WayOut.RESTORE_TOURNAMENT: N_("`scorekeeper tournament restore` brings it back."),
    WayOut.GIVE_TOTALS_AT_CHANGE: N_(
        "If they did play, give the totals again with --changed-after and --until-then."
    ),
    WayOut.REDO: N_("If you did not mean this undo, `scorekeeper redo` reverses it."),
    WayOut.RESCORE_SESSION: N_(
        "`scorekeeper edit --session ID --rule KEY=VALUE` scores a session again."
    ),
    WayOut.CHOOSE_ONE_SEASON: N_("Choose one season with --season."),
    WayOut.CHOOSE_PORT: N_("Choose another with --port."),
    WayOut.CHOOSE_SEASON: N_("Choose one with --season."),
    WayOut.CHOOSE_WHOSE_SCORES: N_(
        "Add --scores sheet to keep the sheet's points, or --scores ours to score the deals again. "
        "If your club has house rules, give them with --rule."
    ),
    WayOut.CONFIRM_POINTS: N_("If those are the points, add --points each."),
    WayOut.CONFIRM_OR_CHOOSE_POINTS: N_(
        'If those are the points, add --points each. Else name the right column, as in --column "{key}=points".'
    ),
    WayOut.CORRECT_LAYOUT: N_("Correct the layout's cells or columns, or leave out --layout."),
    WayOut.EDIT_LAYOUT: N_(
        "Remove them, or add --save-layout and correct the layout that it writes."
    ),
    WayOut.JOIN_OR_LEAVE_OUT_ROW: N_(
        'Add --row "{key}=heading" to join the two, or --row "{key}=ignore" to leave the lower one out.'
    ),
    WayOut.LEAVE_OUT_COLUMN: N_('If that column is not needed, add --column "{key}=ignore".'),
    WayOut.LEAVE_OUT_PART: N_(
        'To leave such a part out, add --row "{key}=ignore" or --column "{column}=ignore".'
    ),
    WayOut.LEAVE_OUT_PLAYERS: N_(
        'Leave out --players, or say whose each column is, as in --column "{key}=points of {name}".'
    ),
    WayOut.SAY_BLANK_IS_ZERO: N_("If an empty cell means 0 points, add --blank zero."),
    WayOut.CHOOSE_POINTS_COLUMN: N_(
        'Name each that counts, as in --column "{key}=points". Several are added up.'
    ),
    WayOut.CHOOSE_ODD_TABLES: N_("--odd-tables {odd} gives them."),
    WayOut.LIST_PENALTIES: N_("`scorekeeper tournament penalties` lists them."),
    WayOut.SETTLE_SEATS: N_(
        "Settle it with `scorekeeper tournament swap`, or with `tournament dismiss {table}`."
    ),
    WayOut.CHOOSE_TABS: N_('Name each tab that counts, as in --tab "{key}".'),
    WayOut.GIVE_AWAY_WORD: N_('If it means that the player was away, add --away "{key}".'),
    WayOut.GIVE_COLUMN_ROLE: N_('Add --column "{key}={one}" or --column "{key}={other}".'),
    WayOut.GIVE_ROLES: N_(
        "Or say what each column holds, as in --column A=date --column B=name --column C=points."
    ),
    WayOut.GIVE_ROW_DATE: N_(
        'Add --date, or give just these rows theirs, as in --row "{key}=2026-03-06".'
    ),
    WayOut.GIVE_ROW_ROLE: N_('Or add --row "{key}={one}" or --row "{key}={other}".'),
    WayOut.CREATE_TOURNAMENT: N_("`scorekeeper tournament create` makes one."),
    WayOut.DISCARD_DEALS: N_("Add --discard to throw them away."),
    WayOut.DISCARD_WITH_IMPORT: N_("Nothing was taken back. Add --discard to lose that too."),
    WayOut.END_OPEN_TABLES: N_("Wait for them, or end them as they stand with --end-open."),
    WayOut.FIND_WHO_SAT_WHERE: N_("`scorekeeper sessions` lists who sat where."),
    WayOut.GIVE_DATE: N_("Add --date, as in --date 2026-03-06."),
    WayOut.GIVE_DATE_ORDER: N_("Add --dates day-first or --dates month-first."),
    WayOut.GIVE_GAME: N_("Add --game truf or --game troggu."),
    WayOut.GIVE_PAIR_ORDER: N_(
        "Format the column as text and type it again, or say how it read them with --pairs day-first or month-first."
    ),
    WayOut.GIVE_PLAYERS: N_("Add --players with the names in seat order, as in A,B,C."),
    WayOut.KEEP_UNEVEN_POINTS: N_(
        "Correct them, keep them with --scores sheet or, if a column is no player, name the players with --players."
    ),
    WayOut.LEAVE_OUT_GAME: N_("Leave out --game."),
    WayOut.LEAVE_OUT_ROW: N_('If they are remarks, add --row "{key}=ignore".'),
    WayOut.LIST_FORMER_NAMES: N_("`scorekeeper players former` lists them."),
    WayOut.LIST_IMPORTS: N_("`scorekeeper imports list` shows them."),
    WayOut.LIST_LINKS: N_("`scorekeeper links list` shows them."),
    WayOut.LIST_PLAYERS: N_("`scorekeeper players list` shows them all."),
    WayOut.LIST_RULES: N_("`scorekeeper rules` lists them all."),
    WayOut.LIST_SESSIONS: N_("`scorekeeper sessions` lists them."),
    WayOut.LOWER_MIN_DEALS: N_("Give a smaller --min-deals."),
    WayOut.MAKE_POINTS_COUNT: N_(
        "The organiser can make these points count, with `tournament add --table` or `tournament swap`."
    ),
    WayOut.MERGE_PLAYERS: N_("If they are one person, use `scorekeeper players merge`."),
    WayOut.MERGE_SPELLINGS: N_("If so, join them with `scorekeeper players merge`."),
    WayOut.NAME_OR_REOPEN_SESSION: N_(
        "Add `--session {id}` to correct the last one, or go on with `scorekeeper reopen` or `scorekeeper play`."
    ),
    WayOut.NAME_TOURNAMENT_TABLE: N_(
        "Say which with --session. `scorekeeper tournament status` lists them."
    ),
    WayOut.RECORD_DEALS: N_("Record some with `scorekeeper play`."),
    WayOut.RENAME_IN_CLUB: N_("`scorekeeper players rename` changes it everywhere."),
    WayOut.RENAME_PLAYER: N_("Use `scorekeeper players rename` to tell them apart."),
    WayOut.RESTORE_BACKUP: N_("`scorekeeper restore` lists the backups to go back to."),
    WayOut.SAY_CARRIED_OR_RESTART: N_(
        "Add --points carried if they do, or --points restart if each evening starts at 0."
    ),
    WayOut.SAY_EACH_OR_RUNNING: N_("Add --points each or --points running."),
    WayOut.LIST_PAYMENTS: N_("`scorekeeper payments` lists them."),
    WayOut.REMOVE_PAYMENT: N_(
        "If that is a slip, `scorekeeper payments remove {number}` takes it back."
    ),
    WayOut.SEE_BALANCES: N_("`scorekeeper balances` shows what is still owed."),
    WayOut.SEE_CHAMPIONSHIP: N_("`scorekeeper championship` shows who that is."),
    WayOut.SET_RATE: N_(
        "`scorekeeper club set --rate` gives new sessions a rate, and `scorekeeper edit --rate` one that has started."
    ),
    WayOut.SETTLE_EVENING: N_("`scorekeeper settle --date {date}` settles them together."),
    WayOut.SAY_WHOSE_PAYMENTS: N_(
        "Add `--payment NUMBER` for each of those, or `--keep-payments` if there is none."
    ),
    WayOut.SPLIT_PLAYER: N_(
        "To tell two people apart by their sessions, use `scorekeeper players split`."
    ),
    WayOut.SETTLE_CONFLICTS: N_(
        "Add --conflicts ours to keep the club's version, theirs to take the file's, or both to keep the two."
    ),
    WayOut.STORE_BIDS: N_("Store them first, as in `scorekeeper bid 4 5 2 3`."),
    WayOut.START_SESSION: N_("Start one with `scorekeeper play`."),
    WayOut.STOP_SERVER_OR_CHOOSE_PORT: N_(
        "Perhaps scorekeeper is already serving; else choose another with --port."
    ),
    WayOut.UNDO_IMPORT: N_("`scorekeeper imports undo {id}` takes this import back."),
    WayOut.USE_BENCH: N_("Name each of those who wait with --bench."),
}
