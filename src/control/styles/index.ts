import '../../ui/theme.css';
import './page.css';
import './controls.css';
import './table.css';
