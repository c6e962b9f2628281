import '../../ui/theme.css';
import './page.css';
import './sheet.css';
import './controls.css';
import './table.css';
import './rows.css';
import './tray.css';
import './history.css';
