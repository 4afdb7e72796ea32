import { ColorManagement } from 'three';

// Every colour in this game is given as it is to be shown. Import this before any module that makes one.
ColorManagement.enabled = false;
